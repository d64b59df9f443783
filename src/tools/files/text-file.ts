import { isUtf8 } from 'node:buffer';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CannotRun } from '../../core/errors.ts';
import { formatNumber } from '../../core/text/wording.ts';
import { shellCommand } from '../shell-quote.ts';
import { errorCode, fileError } from './file-errors.ts';
import { countLines, lineNumberAt } from './lines.ts';
import { keepBothSides } from './merge-conflicts.ts';

const MOST_MEBIBYTES = 32;
const MOST_BYTES = MOST_MEBIBYTES * 2 ** 20;
const MOST_LINES = 2_000_000;

/** Standard input has this name in messages. */
export const STDIN = '<stdin>';

/** The decoder puts this character in place of bytes that are not valid in the encoding. */
export const UNDECODED = '\ufffd';

/** The bytes of a file do not say which of these it is in, so a message names them all. */
export const LIKELY_ENCODINGS =
  'windows-1252 (Western European), windows-1250 (Central European), windows-1251 (Cyrillic), ' +
  'windows-1253 (Greek) or windows-1254 (Turkish)';

/** Every message about a file that does not decode gives this advice. */
export const ENCODING_ADVICE = `save the file as UTF-8, or name its encoding, such as --encoding ${LIKELY_ENCODINGS}`;

export interface ReadOptions {
  encoding?: string;
  onProgress?: (path: string, fraction: number) => void;
}

export interface TextFile extends ReadOptions {
  path: string;
  text: string;
  /** This is the encoding that `--encoding` named, if this file needed it. */
  encoding?: string;
  /** These are the bytes that were read. They are undefined for a file that does not exist yet. */
  bytes?: Buffer;
  /** These are the lines at which git's merge conflicts started, before `keepBothSides` took their markers out. */
  conflicts?: number[];
}

export type PathOrStream = string | AsyncIterable<Buffer>;

/** Reads a file that must exist, or standard input. */
export async function readSource(source: PathOrStream, reading: ReadOptions): Promise<TextFile> {
  const [path, stream] = typeof source === 'string' ? [source] : [STDIN, source];
  const bytes = await readBytes(path, stream);
  if (!bytes) throw fileError({ code: 'ENOENT' }, 'read', path);
  return toTextFile(path, bytes, reading);
}

/** Reads one of a set's files, with both sides of any merge conflict. A missing file has an empty text and no `bytes`. */
export async function readTextFile(path: string, reading: ReadOptions): Promise<TextFile> {
  return decodeSetFile(path, await readBytes(path), reading);
}

export function decodeSetFile(path: string, bytes: Buffer | undefined, reading: ReadOptions): TextFile {
  return bytes ? keepBothSides(toTextFile(path, bytes, reading)) : { path, text: '' };
}

export async function readBytes(path: string, stream?: AsyncIterable<Buffer>): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stats = stream ? undefined : statSync(path);
    // A stream takes milliseconds to start, so it is used only for input whose size is unknown or over the limit.
    if (stats?.isFile() && stats.size <= MOST_BYTES) return readFileSync(path);
    for await (const chunk of stream ?? createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MOST_BYTES) break;
    }
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw fileError(error, 'read', path);
  }
  checkLimits(`${path} is`, size);
  return Buffer.concat(chunks);
}

function toTextFile(path: string, bytes: Buffer, reading: ReadOptions): TextFile {
  const text = legacyHookDecode(bytes, reading.encoding ?? 'utf-8');
  const encoding = reading.encoding && text !== legacyHookDecode(bytes, 'utf-8') ? reading.encoding : undefined;
  // UTF-16 can be valid UTF-8 as well, but it has zero bytes.
  if (encoding && isUtf8(bytes) && !bytes.includes(0)) {
    throw new CannotRun(
      `${path} is already UTF-8, and --encoding ${encoding} would misread it; leave that option out. If another file ` +
        `of a set needs it, convert that file alone with: ${shellCommand(['validate', '--fix', 'FILE'], { encoding })}`,
    );
  }
  if (text.includes('\0')) {
    const advice =
      'Save a spreadsheet as CSV, or read an .xlsx as a word list with hangman list FILE; for UTF-16 with no byte-order mark, add --encoding utf-16le';
    throw new CannotRun(
      `${path} is not a text file (a zero byte on line ${lineNumberAt(text, text.indexOf('\0'))}). ${advice}`,
    );
  }
  checkLimits(`${path} is`, bytes.length, text);
  return { ...reading, path, text, encoding, bytes };
}

/** Finds the first line with a byte that did not decode. `fault` begins a message about it. */
export function findUndecoded({ path, text, encoding }: TextFile): { line: number; fault: string } | undefined {
  if (!text.includes(UNDECODED)) return undefined;
  const line = lineNumberAt(text, text.indexOf(UNDECODED));
  return { line, fault: `${path}:${line}: this line is not ${encoding ?? 'UTF-8'} text` };
}

/** Refuses a text that is too large to read. `subject` begins the message, as in "a.csv would be". */
export function checkLimits(subject: string, size: number, text = ''): void {
  const refusal = (limit: string): CannotRun =>
    new CannotRun(`${subject} over the limit of ${limit}; split it into smaller files`);
  if (size > MOST_BYTES) throw refusal(`${MOST_MEBIBYTES} MiB`);
  if (text.length > MOST_LINES && countLines(text) > MOST_LINES) throw refusal(`${formatNumber(MOST_LINES)} lines`);
}
