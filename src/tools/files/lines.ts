export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  /** Without its line ending. */
  text: string;
  /** Where it lies in the file's text, line ending included. */
  start: number;
  end: number;
}

const ENDING = /\r\n?|\n|$/g;

/** The lines of a file's text, however they end, up to a closing Ctrl-Z. */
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

/** Where the lines stop: DOS programs close a file with Ctrl-Z, editors add a line ending after it, and so on by turns. */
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
