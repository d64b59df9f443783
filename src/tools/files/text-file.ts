import { isUtf8 } from 'node:buffer';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CannotRun } from '../../core/errors.ts';
import { formatNumber } from '../../core/text/wording.ts';
import { errorCode, fileError } from './file-errors.ts';
import { lineNumberAt, linesOf } from './lines.ts';

const MOST_MEBIBYTES = 32;
const MOST_BYTES = MOST_MEBIBYTES * 2 ** 20;
const MOST_LINES = 2_000_000;

export interface ReadOptions {
  encoding?: string;
  onProgress?: (path: string, fraction: number) => void;
}

export interface TextFile extends ReadOptions, Decoded {
  path: string;
  /** What was read. Undefined for a file that does not exist yet. */
  bytes?: Buffer;
}

/** A path, or standard input. */
export type Source = string | AsyncIterable<Buffer>;

export async function readSource(source: Source, reading: ReadOptions): Promise<TextFile> {
  if (typeof source !== 'string') return decode('<stdin>', await readBytes('<stdin>', source), reading);
  const file = await readTextFile(source, reading);
  if (!file.bytes) throw fileError({ code: 'ENOENT' }, 'read', source);
  return file;
}

/** A missing file comes back empty, without `bytes`. */
export async function readTextFile(path: string, reading: ReadOptions): Promise<TextFile> {
  return decode(path, await readBytes(path), reading);
}

export async function readBytes(path: string, stream?: AsyncIterable<Buffer>): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stats = stream ? undefined : statSync(path);
    // A stream costs milliseconds to start, so only what has no size, or too much of it, is read as one.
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
  checkSize(size, `${path} is`);
  return Buffer.concat(chunks);
}

function decode(path: string, bytes: Buffer | undefined, reading: ReadOptions): TextFile {
  if (!bytes) return { path, text: '' };
  const decoded = decodeText(bytes, reading.encoding);
  const { text } = decoded;
  if (text.includes('\0')) {
    const advice =
      'Save a spreadsheet such as an .xlsx as CSV; for UTF-16 with no byte-order mark, add --encoding utf-16le';
    throw new CannotRun(
      `${path} is not a text file (a zero byte on line ${lineNumberAt(text, text.indexOf('\0'))}). ${advice}`,
    );
  }
  checkLines(text, `${path} is`);
  return { ...reading, ...decoded, path, bytes };
}

/** What could not be read back is never written. */
export function checkLimits(path: string, text: string): void {
  checkSize(Buffer.byteLength(text), `${path} would be`);
  checkLines(text, `${path} would be`);
}

function checkSize(size: number, subject: string): void {
  if (size > MOST_BYTES)
    throw new CannotRun(`${subject} over the limit of ${MOST_MEBIBYTES} MiB; split it into smaller files`);
}

function checkLines(text: string, subject: string): void {
  if (text.length > MOST_LINES && lineNumberAt(text, text.length - 1) > MOST_LINES) {
    throw new CannotRun(`${subject} over the limit of ${formatNumber(MOST_LINES)} lines; split it into smaller files`);
  }
}

/** What decoding leaves in place of bytes that are not text in the encoding. */
export const UNDECODED = '\ufffd';

export interface Decoded {
  text: string;
  /** What `--encoding` named, if this file needed it. */
  encoding?: string;
  /** Some line is Unicode beyond ASCII and another is not, so no encoding reads them both. */
  mixed?: boolean;
}

/** A set's files need not share an encoding, and what is written is UTF-8: so the one named is only for the others. */
export function decodeText(bytes: Buffer, named: string | undefined): Decoded {
  const marked = getBOMEncoding(bytes) !== null;
  const encoding = named && !marked && (!isUtf8(bytes) || bytes.includes(0)) ? named : undefined;
  const text = legacyHookDecode(bytes, encoding);
  const damaged = text.includes(UNDECODED);
  const mixed = marked ? damaged : (damaged || Boolean(encoding)) && !bytes.includes(0) && hasUtf8Line(bytes);
  return { text, encoding, mixed };
}

function hasUtf8Line(bytes: Buffer): boolean {
  if (isUtf8(bytes)) return true;
  for (const { text } of linesOf(bytes.toString())) {
    if (/[\x80-\uffff]/.test(text) && !text.includes(UNDECODED)) return true;
  }
  return false;
}
