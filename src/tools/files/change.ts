import { CannotRun } from '../../core/errors.ts';
import { asOperand, commandFor } from '../advice.ts';
import { UNDECODED } from './encoding.ts';
import { type Line, lineNumberAt, linesOf } from './lines.ts';
import type { TextFile } from './text-file.ts';

export interface Change {
  file: TextFile;
  text: string;
}

/** A change that carries a file's old lines over, which is safe only if they were decoded rightly. */
export function edit(file: TextFile, text: string): Change {
  const { path, bytes, encoding, mixed } = file;
  if (encoding && mixed) {
    const asUtf8 = String(bytes);
    throw damage(file, lineNumberAt(asUtf8, asUtf8.indexOf(UNDECODED)));
  }
  if (text.includes(UNDECODED)) {
    const kept = new Set(undecodedLines(text).map((line) => line.text));
    const lines = undecodedLines(file.text);
    throw damage(file, (lines.find((line) => kept.has(line.text)) ?? lines[0])?.number ?? 1);
  }
  // Any bytes pass for UTF-16, but only as Chinese characters and the like.
  if (encoding && /^[\x80-\uffff]+$/.test(file.text)) {
    throw new CannotRun(`${path} is not ${encoding} text, and rewriting it would damage it; name its real encoding`);
  }
  return { file, text };
}

function undecodedLines(text: string): Line[] {
  return [...linesOf(text)].filter((line) => line.text.includes(UNDECODED));
}

function damage({ path, encoding, mixed }: TextFile, line: number): CannotRun {
  const convert = commandFor(['validate', '--fix', asOperand(path)], { encoding: 'windows-1252' });
  const [cause, advice] = mixed
    ? ['is not in the encoding of the others', 'type the line again in an editor']
    : [`is not ${encoding ?? 'UTF-8'} text`, `save the file as UTF-8, or convert it with: ${convert}`];
  return new CannotRun(`${path}:${line}: this line ${cause}, and rewriting the file would damage it; ${advice}`);
}
