import * as z from 'zod/mini';
import { withoutAccents } from './letters.ts';
import { simplify } from './simplify.ts';
import { quote } from './wording.ts';

export const LONGEST_PUZZLE = 20;
export const LONGEST_PHRASE = 60;
export const LONGEST_LINE = 4096;

const puzzleSchema = z
  .string()
  .check(z.minLength(1), z.maxLength(LONGEST_PUZZLE), z.regex(/^[A-Z ]*$/))
  .brand<'Puzzle' | 'Phrase'>();
const clueCodeSchema = z.literal([1, 2, 3, 4, 5]);

/** What can be played, in capitals with its own spelling. Text becomes a Phrase only through `parsePhrase`. */
export type Phrase = string & z.$brand<'Phrase'>;
/** What a set can store: a Phrase of capital letters and single spaces. Text becomes a Puzzle only through `parsePuzzle`. */
export type Puzzle = z.infer<typeof puzzleSchema>;
export type ClueCode = z.infer<typeof clueCodeSchema>;

export interface PuzzleRecord {
  puzzle: Puzzle;
  clueCode: ClueCode;
}

/** A broken rule. The codes are part of `validate`'s output, so they never change. */
export interface Fault {
  code:
    | 'too-long'
    | 'bad-character'
    | 'empty-puzzle'
    | 'bad-clue'
    | 'missing-clue'
    | 'extra-field'
    | 'bad-quoting'
    | 'bad-encoding'
    | 'no-puzzles'
    | 'undefined-clue'
    | 'bad-clue-table'
    | 'bad-last'
    | 'duplicate'
    | 'last-out-of-range'
    | 'non-standard-form';
  message: string;
}

/** The value, or every reason why the text is not one. */
export type Parsed<Value> = { value: Value; faults?: undefined } | { value?: undefined; faults: Fault[] };

export function parsePuzzle(text: string): Parsed<Puzzle> {
  const result = puzzleSchema.safeParse(normalise(text));
  return result.success ? { value: result.data } : { faults: puzzleFaults(text, result.error.issues) };
}

function puzzleFaults(text: string, issues: { code: string }[]): Fault[] {
  const shown = collapseSpaces(text);
  return issues.map(({ code }): Fault => {
    if (code === 'too_small')
      return { code: 'empty-puzzle', message: 'the puzzle is empty; give it at least one letter' };
    if (code === 'too_big') {
      const message = `${quote(shown)} has ${shown.length} characters; shorten it to ${LONGEST_PUZZLE} or fewer`;
      return { code: 'too-long', message };
    }
    const strangers = [...new Set(shown.match(/[A-Za-z][\u0300-\u036f]+|[^A-Za-z ]/gu))]
      .slice(0, 5)
      .map(quote)
      .join(', ');
    return { code: 'bad-character', message: `${quote(shown)} contains ${strangers}; ${respelling(text)}` };
  });
}

function respelling(text: string): string {
  const simpler = puzzleSchema.safeParse(normalise(simplify(text))).data;
  if (simpler) return `try ${quote(simpler)}`;
  return /\d/.test(text) ? 'spell numbers out, in the letters A to Z' : 'use only the letters A to Z and spaces';
}

export function parsePhrase(text: string): Parsed<Phrase> {
  const phrase = inCapitals(text.replace(/[\s_]+/g, ' ').trim());
  const plain = /^[ -~]*$/.test(phrase) ? phrase : withoutAccents(phrase);
  // Beyond ASCII: punctuation, currency and arithmetic signs, and the marks that stand in for apostrophes and degrees.
  const strangers = /^[ -~]*$/.test(plain) ? null : plain.match(/[^ -~\p{P}\p{Sc}\p{Sm}´ʻʼ°ºª]/gu);
  const faults: Fault[] = [];
  if (phrase.length > LONGEST_PHRASE) {
    const message = `${quote(phrase)} has ${phrase.length} characters; shorten it to ${LONGEST_PHRASE} or fewer`;
    faults.push({ code: 'too-long', message });
  }
  if (strangers) {
    const message = `${quote(phrase)} contains ${quote(strangers[0])}; use Latin letters, digits and punctuation`;
    faults.push({ code: 'bad-character', message });
  } else if (!/[A-Z]/.test(plain)) {
    faults.push({
      code: 'empty-puzzle',
      message: `${quote(phrase)} has nothing to guess; give it at least one letter`,
    });
  }
  return faults.length > 0 ? { faults } : { value: phrase as Phrase };
}

/** ß has no capital in common use, and would become SS. Soft hyphens and zero-width spaces, from web pages, go. */
function inCapitals(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toUpperCase();
  return text
    .replace(/[\xad\u200b]/g, '')
    .replace(/[^ß]+/g, (part) => part.toUpperCase())
    .normalize();
}

export function parseClueCode(text: string): ClueCode | undefined {
  const result = clueCodeSchema.safeParse(parseWholeNumber(text));
  return result.success ? result.data : undefined;
}

/** Digits, with the ".0" that spreadsheets add. `Number` alone would take "0x3", "1e0" and "". */
export function parseWholeNumber(text: string): number | undefined {
  return /^\s*\d+(?:\.0+)?\s*$/.test(text) ? Number(text) : undefined;
}

/** Only a to z change case: `toUpperCase` on the whole text would pass ß off as SS. */
export function normalise(text: string): string {
  if (/^[A-Za-z]+(?: [A-Za-z]+)*$/.test(text)) return text.toUpperCase();
  return collapseSpaces(text).replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

export function collapseSpaces(text: string): string {
  return text.replace(/[ \xa0]{2,}|\xa0/g, ' ').replace(/^ | $/g, '');
}
