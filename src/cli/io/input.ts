import { fstatSync, readSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { LONGEST_LINE } from '../../core/rules.ts';
import { fileError } from '../../tools/files/file-errors.ts';
import { yieldToEventLoop } from '../../tools/files/progress.ts';

const CHUNK_BYTES = 65_536;

/** The lines of standard input, in batches as they arrive. */
export async function* pipedLines(): AsyncGenerator<string[]> {
  try {
    yield* readLineBatches(fstatSync(0).isFile() ? readFileChunks() : process.stdin, LONGEST_LINE);
  } catch (error) {
    throw fileError(error, 'read', 'the input');
  }
}

/** The lines of a stream, one at a time. */
export async function* readLines(chunks: AsyncIterable<Buffer>, longest: number): AsyncGenerator<string, undefined> {
  for await (const lines of readLineBatches(chunks, longest)) yield* lines;
}

/** Unlike node:readline, this cuts an endless line just past `longest`, so that a flood of input cannot fill the memory. */
async function* readLineBatches(chunks: AsyncIterable<Buffer>, longest: number): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = '';
  let afterReturn = false;
  for await (const bytes of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    // DOS programs end a file with Ctrl-Z.
    const chunk = decoder.decode(bytes, { stream: true }).replaceAll('\x1a', '');
    const lines = (unfinished + (afterReturn ? chunk.replace(/^\n/, '') : chunk)).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith('\r');
    unfinished = (lines.pop() ?? '').slice(0, longest + 1);
    yield lines;
  }
  if (unfinished) yield [unfinished];
}

/** Reads a file on standard input directly, because Node's file stream takes longer to load than a game takes to play. */
async function* readFileChunks(): AsyncGenerator<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let size = readSync(0, buffer); size > 0; size = readSync(0, buffer)) {
    yield buffer.subarray(0, size);
    await yieldToEventLoop();
  }
}
