export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  /** Without its line ending. */
  text: string;
  /** Where it lies in the file's text, line ending included. */
  start: number;
  end: number;
}

/** The lines of a file's text, however they end, up to a closing Ctrl-Z. */
export function* linesOf(text: string): Generator<Line> {
  const body = text.slice(0, endOfBody(text));
  const ending = /\r\n?|\n|$/g;
  for (let number = 1, start = 0; start < body.length; number++) {
    const { index } = ending.exec(body) as RegExpExecArray;
    yield { number, text: body.slice(start, index), start, end: ending.lastIndex };
    start = ending.lastIndex;
  }
}

/** Where the lines stop: DOS programs close a file with Ctrl-Z, and editors then add a line ending after it. */
export function endOfBody(text: string): number {
  let end = text.trimEnd().length;
  if (text[end - 1] !== '\x1a') return text.length;
  while (text[end - 1] === '\x1a') end--;
  return end;
}

export function lineNumberAt(text: string, index: number): number {
  const ending = /\r\n?|\n/g;
  let number = 1;
  while (ending.test(text) && ending.lastIndex <= index) number++;
  return number;
}
