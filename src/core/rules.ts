import * as z from 'zod/mini';
import { simplify } from './simplify.ts';
import { quote } from './wording.ts';

export const LONGEST_PUZZLE = 20;
export const LONGEST_LINE = 4096;

const puzzleSchema = z
  .string()
  .check(z.minLength(1), z.maxLength(LONGEST_PUZZLE), z.regex(/^[A-Z ]*$/))
  .brand('Puzzle');
const clueCodeSchema = z.literal([1, 2, 3, 4, 5]);

/** Capital letters and single spaces. Text becomes a Puzzle only through `parsePuzzle`. */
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
