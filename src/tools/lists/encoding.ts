// The bytes of a file do not say which encoding it is in, so a person is shown a line in each likely one.

import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CannotRun } from '../../core/errors.ts';
import { ENCODING_ADVICE, findUndecoded, LIKELY_ENCODINGS, UNDECODED } from '../files/text-file.ts';
import type { Question } from './choices.ts';
import type { ListFile } from './list-file.ts';

/** Asks how the first line with a byte that did not decode should look, if there is one. A set's lines fail one by one. */
export function askForEncoding(file: ListFile, given?: string): Question | undefined {
  const { text, bytes, encoding, isSet } = file;
  const undecoded = findUndecoded(file);
  if (!undecoded || !bytes || isSet || isUtf8(bytes)) return undefined;
  const { line, fault } = undecoded;
  // Another encoding would garble the lines that are good UTF-8 beyond ASCII.
  const isMixed = !encoding && text.split(/[\r\n]+/).some((one) => /[^\0-~]/.test(one) && !one.includes(UNDECODED));
  const likely = isMixed ? [] : [...LIKELY_ENCODINGS.matchAll(/([\w-]+) \((.*?)\)/g)];
  const texts = likely.map(([, name]) => legacyHookDecode(bytes, name));
  const versions = texts.map((one) => one.split(/\r\n?|\n/, line + 1000).slice(line - 1));
  // Two encodings can agree on that line, so the line on which they differ most is shown too.
  const spreads = (versions[0] ?? []).map((_, at) => new Set(versions.map((lines) => lines[at])).size);
  const shown = [...new Set([0, spreads.indexOf(Math.max(...spreads))])];
  const choices = likely.flatMap(([, encoding, meaning = ''], index) => {
    const decoded = texts[index] as string;
    const examples = shown.map((at) => ({ puzzle: versions[index]?.[at] ?? '', clue: '' }));
    const isNew = texts.indexOf(decoded) === index && !decoded.includes(UNDECODED);
    return isNew ? { options: { encoding }, meaning, examples, isFinal: true } : [];
  });
  if (choices.length === 0)
    throw new CannotRun(`${fault}; type it again in an editor, because no --encoding reads both it and the others`);
  if (given) throw new CannotRun(`${fault}; ${ENCODING_ADVICE}`);
  return { choices, undecoded: `${fault}; ${ENCODING_ADVICE}` };
}
