import { stringify } from 'csv-stringify/sync';
import { findClue } from '../../core/clues.ts';
import { LEVELS } from '../../core/hangman/level.ts';
import { LONGEST_PUZZLE } from '../../core/rules.ts';
import { count, formatNumber, printable } from '../../core/text/wording.ts';
import type { Listing } from '../../tools/set/list.ts';
import { toJson } from '../io/output.ts';

const LEVEL_WIDTH = 'medium'.length;

export const FORMATS: Record<'text' | 'json' | 'csv', (listing: Listing) => string[]> = {
  text: (listing) => [...puzzleLines(listing), ...closingLines(listing)].map(printable),
  json: ({ puzzles }) => [toJson(puzzles)],
  csv: (listing) => [table(listing)],
};

function puzzleLines({ puzzles, next }: Listing): string[] {
  const digits = String(puzzles.at(-1)?.number).length;
  return puzzles.map(({ number, puzzle, level, clue }) => {
    const mark = number === next ? '  <- plays next' : '';
    return `${String(number).padStart(digits)}  ${puzzle.padEnd(LONGEST_PUZZLE)}  ${level.padEnd(LEVEL_WIDTH)}  ${clue}${mark}`;
  });
}

function closingLines({ name, puzzles, clues }: Listing): string[] {
  const total = `${count(puzzles.length, 'puzzle')} from ${name}.`;
  if (puzzles.length === 0) return [total];
  const byClue = [...clues].map(
    ([code, clue]) => [clue, puzzles.filter((one) => one.clueCode === code).length] as const,
  );
  const byLevel = LEVELS.map((level) => [level, puzzles.filter((one) => one.level === level).length] as const);
  return [total, `By clue: ${counts(byClue)}.`, `By level: ${counts(byLevel)}.`];
}

function counts(groups: (readonly [string, number])[]): string {
  return groups.flatMap(([name, size]) => (size > 0 ? `${formatNumber(size)} ${name}` : [])).join(', ');
}

function table({ puzzles, clues }: Listing): string {
  // A description that would not lead back to its own code, or is unsafe on a screen, gives way to the code.
  const cells = new Map(
    [...clues].map(([code, clue]) => [code, findClue(clues, clue) === code && printable(clue) === clue ? clue : code]),
  );
  const rows = puzzles.map(({ number, puzzle, clueCode }) => [number, puzzle, cells.get(clueCode)]);
  // A spreadsheet that divides at semicolons must not find a formula after one.
  const text = stringify([['number', 'puzzle', 'clue'], ...rows], {
    escape_formulas: true,
    quoted_match: ';',
    eof: false,
  });
  // Excel reads a CSV file as UTF-8 only if it has the mark, which other programs would rather not see.
  return /[\x80-\uffff]/.test(text) ? `\ufeff${text}` : text;
}
