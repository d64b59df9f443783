import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { LONGEST_LINE } from '../../core/rules.ts';
import { fileError } from '../../tools/files/file-errors.ts';

/** The lines that have arrived, a batch at a time. An endless line is cut just past the limit, which readline cannot do. */
export async function* pipedLines(): AsyncGenerator<string[]> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = '';
  let afterReturn = false;
  try {
    for await (const bytes of process.stdin as AsyncIterable<Buffer>) {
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
