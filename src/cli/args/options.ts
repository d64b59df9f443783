import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { CannotRun } from '../../core/errors.ts';
import type { Failure } from '../../core/play/check.ts';
import { SEEDS } from '../../core/random.ts';
import { parseWholeNumber } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { LIKELY_ENCODINGS, type PathOrStream, type ReadOptions } from '../../tools/files/text-file.ts';
import { findSet, findSetWithoutDoubt, type PuzzleSet } from '../../tools/set/data-folder.ts';
import { noteProgress } from '../io/progress.ts';

/** An option with no value. Without `nargs`, yargs would take a following "true" as its value. */
export function flag(describe: string): { type: 'boolean'; nargs: 0; describe: string } {
  return { type: 'boolean', nargs: 0, describe };
}

/** An option with one value. It is always read as text, so that yargs cannot turn "abc" into NaN or "007" into 7. */
export function value(placeholder: string, meaning: string): { type: 'string'; nargs: 1; describe: string } {
  return { type: 'string', nargs: 1, describe: `${placeholder}: ${meaning}` };
}

/** The options that every command takes. */
export const commonOptions = {
  help: { ...flag('Show help'), alias: 'h' },
  version: { ...flag('Show the version'), skipValidation: true },
  color: flag('Use colour, or with --no-color do not'),
};

export const setOptions = {
  data: value('PATH', 'the data folder, or a puzzle file (default: HANGMAN_DATA, here, ./data, then your own folder)'),
  encoding: value('NAME', 'the encoding of files that are not UTF-8, such as windows-1252 or windows-1251'),
};

export const simplifyOption = flag('Respell accents and punctuation as the messages suggest');

/** `hangman test` adds this to the options of a game, in place of the standard streams and the usual search for a set. */
export interface TestScript {
  lines: string[];
  findSet(reading: ReadOptions): PuzzleSet;
  onFailure(failure: Failure): void;
}

export function chosenSet(options: { data?: string; encoding?: string; script?: TestScript }): PuzzleSet {
  if (options.script) return options.script.findSet(chosenReading(options));
  return findSet(namedSet(options), chosenReading(options));
}

/** The set for a command that changes or checks it, and so must not take the wrong one. */
export function chosenSetToChange(options: { data?: string; encoding?: string }): PuzzleSet {
  return findSetWithoutDoubt(namedSet(options), chosenReading(options));
}

export function namedSet({ data }: { data?: string }): string | undefined {
  return data ?? (process.env.HANGMAN_DATA || undefined);
}

export function chosenReading({ encoding }: { encoding?: string }): ReadOptions {
  try {
    legacyHookDecode(new Uint8Array(), encoding);
  } catch {
    throw new CannotRun(`--encoding: cannot read ${quote(encoding ?? '')}; try ${LIKELY_ENCODINGS}, or utf-16le`);
  }
  return { encoding, onProgress: noteProgress };
}

export function wholeNumber(name: string, text: string, least: number, most = Number.MAX_SAFE_INTEGER): number {
  const number = parseWholeNumber(text);
  if (number !== undefined && number >= least && number <= most) return number;
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
  throw new CannotRun(`${name} must be a whole number, ${range}, not ${quote(text)}`);
}

/** Reads a puzzle's number or its text. Every puzzle has a letter, so anything without one is meant as a number. */
export function numberOrText(name: string, typed: string): number | string {
  return /\p{L}/u.test(typed) ? typed : wholeNumber(name, typed, 1);
}

/** The seed that was typed, or else a random one that is short enough to pass on to a friend. */
export function chosenSeed(typed: string | undefined): number {
  return typed ? wholeNumber('--seed', typed, 0, SEEDS - 1) : Math.floor(Math.random() * 1_000_000);
}

export function sourceOf(operand: string): PathOrStream {
  return operand === '-' ? process.stdin : operand;
}
