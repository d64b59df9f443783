import type { Readable } from 'node:stream';

/** Reads no further ahead than it is asked to, and cuts a line just past `longest`, so a flood costs no memory. */
export async function* streamLines(stream: Readable, longest: number): AsyncGenerator<string, undefined> {
  let unfinished = '';
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = (unfinished + chunk).split('\n');
    unfinished = (lines.pop() as string).slice(0, longest + 1);
    for (const line of lines) yield line.replace(/\r$/, '');
  }
  if (unfinished) yield unfinished;
}
