import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { linesOf } from './lines.ts';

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
