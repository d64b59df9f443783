export interface Line {
  /** Lines are numbered from 1, as in an editor. */
  number: number;
  /** The text does not include the line ending. */
  text: string;
  /** These are offsets in the file's text. `end` is after the line ending. */
  start: number;
  end: number;
}

const ENDING = /\r\n?|\n|$/g;

/** Yields the lines of a text, with any kind of line ending. It stops at a closing Ctrl-Z. */
export function* linesOf(text: string): Generator<Line> {
  const body = text.slice(0, endOfBody(text));
  for (let number = 1, start = 0; start < body.length; number++) {
    const line = lineAt(body, start, number);
    yield line;
    start = line.end;
  }
}

export function lineAt(text: string, start: number, number: number): Line {
  ENDING.lastIndex = start;
  const { index } = ENDING.exec(text) as RegExpExecArray;
  return { number, text: text.slice(start, index), start, end: ENDING.lastIndex };
}

/**
 * Finds where the lines end. DOS programs close a file with Ctrl-Z, and editors add a line ending after it, so a file
 * may end in several of each.
 */
export function endOfBody(text: string): number {
  let end = text.length;
  for (let rest = text.trimEnd(); rest.endsWith('\x1a'); rest = text.slice(0, end).trimEnd()) end = rest.length - 1;
  return end;
}

export function lineNumberAt(text: string, index: number): number {
  let number = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < index; at = text.indexOf('\n', at + 1)) number++;
  for (let at = text.indexOf('\r'); at >= 0 && at < index; at = text.indexOf('\r', at + 1)) {
    if (text[at + 1] !== '\n') number++;
  }
  return number;
}

export function countLines(text: string): number {
  return text ? lineNumberAt(text, text.length - 1) : 0;
}
