import { fstatSync, readSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { LONGEST_LINE } from '../../core/rules.ts';
import { fileError } from '../../tools/files/file-errors.ts';
import { nextTurn } from '../../tools/next-turn.ts';

const CHUNK_BYTES = 65_536;

/** The lines that have arrived, a batch at a time. An endless line is cut just past the limit, which readline cannot do. */
export async function* pipedLines(): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = '';
  let afterReturn = false;
  try {
    for await (const bytes of fstatSync(0).isFile() ? fileChunks() : (process.stdin as AsyncIterable<Buffer>)) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
      // DOS programs close a file with Ctrl-Z.
      const chunk = decoder.decode(bytes, { stream: true }).replaceAll('\x1a', '');
      const lines = (unfinished + (afterReturn ? chunk.replace(/^\n/, '') : chunk)).split(/\r\n?|\n/);
      afterReturn = chunk.endsWith('\r');
      unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE + 1);
      yield lines;
    }
  } catch (error) {
    throw fileError(error, 'read', 'the input');
  }
  if (unfinished) yield [unfinished];
}

/** Node's stream for a file takes longer to load than a game takes to play. */
async function* fileChunks(): AsyncGenerator<Buffer> {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let size = readSync(0, buffer); size > 0; size = readSync(0, buffer)) {
    yield buffer.subarray(0, size);
    await nextTurn();
  }
}
