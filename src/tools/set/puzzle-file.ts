import { dirname } from 'node:path';
import { closest } from 'fastest-levenshtein';
import BUNDLED_PUZZLES from '../../../data/HMPuzz.dat?raw';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { LONGEST_PHRASE, normalise, type Problem, type PuzzleRecord } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { type Cells, dialectOf } from '../csv/dialect.ts';
import { type CsvRow, namesBothColumns, usedWidth } from '../csv/rows.ts';
import { refuseMergeConflict } from '../files/merge-conflicts.ts';
import type { TextFile } from '../files/text-file.ts';
import { asOperand, shellCommand } from '../shell-quote.ts';
import { readClues } from './clue-file.ts';
import { type PuzzleSet, readSetFile } from './data-folder.ts';
import { goodParts, looksLikeTitle, recordProblems } from './record-problems.ts';
import { StandardEntry, scanLines } from './standard-lines.ts';

/** An entry is a row of a puzzle file, with its record's number and its line's. It has a good record or problems. */
export type Entry = { number: number; line: number; row: CsvRow } & (
  | { record: PuzzleRecord; problems?: undefined; mayBeTitle?: undefined }
  | { record?: undefined; problems: () => Problem[]; mayBeTitle: boolean }
);

export async function readPuzzleFile(set: PuzzleSet): Promise<TextFile> {
  const file = await readSetFile(set, 'puzzles');
  if (file.bytes) return file;
  if (set.usesBundled) return { ...file, text: bundledPuzzles() };
  throw new CannotRun(
    `${set.puzzles} does not exist; start a puzzle set there with: ${shellCommand(['init', asOperand(dirname(set.puzzles))])}`,
  );
}

/** Reads a set for a command that names records. Their numbers mean nothing until a merge is finished. */
export async function readToChange(set: PuzzleSet): Promise<{ file: TextFile; clues: ClueTable }> {
  const file = await readPuzzleFile(set);
  refuseMergeConflict(file);
  return { file, clues: (await readClues(set)).clues };
}

/** Returns the name of a puzzle file for a message. */
export function nameOf(file: TextFile): string {
  return file.bytes ? file.path : 'the bundled set';
}

/** Says that no record has this text, and names the nearest. `puzzles` has each record's puzzle, if the record is good. */
export function noSuchPuzzle(file: TextFile, text: string, puzzles: (string | undefined)[]): string {
  const good = puzzles.filter((puzzle) => puzzle !== undefined);
  const nearest = closest(normalise(text).slice(0, LONGEST_PHRASE), good);
  const advice = nearest ? `; the nearest is puzzle ${puzzles.indexOf(nearest) + 1}, ${quote(nearest)}` : '';
  return `${nameOf(file)} has no puzzle ${quote(text)}${advice}`;
}

/** Lists the ways to name a record. A bad one has its first field, its fields joined by commas, and its whole line. */
export function namesOf(entry: Entry): (string | number)[] {
  if (!entry.problems) return [entry.number, entry.record.puzzle];
  const { fields, line } = entry.row;
  return [entry.number, ...[fields[0] ?? '', fields.slice(0, usedWidth(fields)).join(','), line.text].map(normalise)];
}

/** The bundled puzzles are part of the program, so no command can change the copy in an installed package. */
export function bundledPuzzles(): string {
  return BUNDLED_PUZZLES.replace(/\r?\n/g, dialectOf('').lineEnding);
}

/** Visits every record in order, good or bad. Returns the number of records. */
export async function eachEntry(file: TextFile, clues: ClueTable, visit: (entry: Entry) => void): Promise<number> {
  const dialect = dialectOf(file.text);
  let hasHeading = false;
  let number = 0;
  await scanLines(file, dialect, [...clues.keys()], {
    standard: (from, to, line) => visit(new StandardEntry(file.text, from, to, line, ++number)),
    other(row) {
      const isFirst = number === 0 && !hasHeading;
      hasHeading ||= isFirst && isHeading(row);
      if (isFirst && hasHeading) return;
      const line = row.line.number;
      const { puzzle, clueCode } = goodParts(row, clues);
      if (puzzle && clueCode) return visit({ number: ++number, line, row, record: { puzzle, clueCode } });
      const mayBeTitle = isFirst && looksLikeTitle(row, dialect.separator);
      const problems = (): Problem[] => recordProblems(row, clues, dialect.separator, mayBeTitle);
      visit({ number: ++number, line, row, problems, mayBeTitle });
    },
  });
  return number;
}

export function countRecords(file: TextFile, clues: ClueTable): Promise<number> {
  return eachEntry(file, clues, () => {});
}

export function recordCells({ puzzle, clueCode }: PuzzleRecord): Cells {
  return [puzzle, clueCode];
}

export function isHeading({ fields }: CsvRow): boolean {
  return usedWidth(fields) === 2 && namesBothColumns(fields);
}
