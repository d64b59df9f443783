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
import { type PuzzleSet, readSetFile } from './data-folder.ts';
import { goodClueCode, goodPuzzle, looksLikeTitle, recordProblems } from './record-problems.ts';
import { scanLines, standardLine, standardRecord } from './standard-lines.ts';

/** A row of a puzzle file has either a good record or problems. */
export interface NumberedRow {
  number: number;
  row: CsvRow;
  record: PuzzleRecord | undefined;
  problems: () => Problem[];
  mayBeTitle?: boolean;
}

interface RecordVisitor {
  /** Is called for a good record in standard form. Its puzzle is the file's text between `from` and `to`. */
  standard: (from: number, to: number, line: number, number: number) => void;
  other: (entry: NumberedRow) => void;
}

export async function readPuzzleFile(set: PuzzleSet): Promise<TextFile> {
  const file = await readSetFile(set, 'puzzles');
  if (file.bytes) return file;
  if (set.usesBundled) return { ...file, text: bundledPuzzles() };
  throw new CannotRun(
    `${set.puzzles} does not exist; start a puzzle set there with: ${shellCommand(['init', asOperand(dirname(set.puzzles))])}`,
  );
}

/** Reads the puzzle file for a command that names records. Their numbers mean nothing until a merge is finished. */
export async function readPuzzleFileToChange(set: PuzzleSet): Promise<TextFile> {
  const file = await readPuzzleFile(set);
  refuseMergeConflict(file);
  return file;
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
export function namesOf({ number, row: { fields, line }, record }: NumberedRow): (string | number)[] {
  if (record) return [number, record.puzzle];
  return [number, ...[fields[0] ?? '', fields.slice(0, usedWidth(fields)).join(','), line.text].map(normalise)];
}

/** The bundled puzzles are part of the program, so no command can change the copy in an installed package. */
export function bundledPuzzles(): string {
  return BUNDLED_PUZZLES.replace(/\r?\n/g, dialectOf('').lineEnding);
}

/** Visits every record in order, good or bad. Returns the number of records. */
export function eachEntry(file: TextFile, clues: ClueTable, visit: (entry: NumberedRow) => void): Promise<number> {
  return scanEntries(file, clues, {
    standard(from, to, lineNumber, number) {
      const record = standardRecord(file.text, from, to);
      const row = {
        line: standardLine(file.text, from, to, lineNumber),
        fields: [record.puzzle, String(record.clueCode)],
        problem: undefined,
      };
      visit({ number, row, record, problems: () => [] });
    },
    other: visit,
  });
}

/** Does the work of `eachEntry` faster, by giving only the position of a record that is in standard form. */
export async function scanEntries(
  file: TextFile,
  clues: ClueTable,
  { standard, other }: RecordVisitor,
): Promise<number> {
  const dialect = dialectOf(file.text);
  let rows = 0;
  let number = 0;
  await scanLines(file, dialect, [...clues.keys()], {
    standard(from, to, line) {
      rows++;
      standard(from, to, line, ++number);
    },
    other(row) {
      const first = ++rows === 1;
      if (first && isHeading(row)) return;
      const record = parseRecord(row, clues);
      const mayBeTitle = first && !record && looksLikeTitle(row, dialect.separator);
      const problems = (): Problem[] =>
        record ? [] : recordProblems(row, { clues, separator: dialect.separator, mayBeTitle });
      other({ number: ++number, row, record, problems, mayBeTitle });
    },
  });
  return number;
}

export function countRecords(file: TextFile, clues: ClueTable): Promise<number> {
  return scanEntries(file, clues, { standard() {}, other() {} });
}

export function recordCells({ puzzle, clueCode }: PuzzleRecord): Cells {
  return [puzzle, clueCode];
}

export function isHeading({ fields }: CsvRow): boolean {
  return usedWidth(fields) === 2 && namesBothColumns(fields);
}

function parseRecord(row: CsvRow, clues: ClueTable): PuzzleRecord | undefined {
  const clueCode = goodClueCode(row, clues);
  const puzzle = clueCode && goodPuzzle(row);
  return puzzle && clueCode && { puzzle, clueCode };
}
