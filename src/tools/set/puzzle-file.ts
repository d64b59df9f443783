import BUNDLED_PUZZLES from '../../../data/HMPuzz.dat?raw';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import type { Problem, PuzzleRecord } from '../../core/rules.ts';
import { type Cells, dialectOf } from '../csv/dialect.ts';
import { namesBothColumns, type Row, usedWidth } from '../csv/rows.ts';
import type { TextFile } from '../files/text-file.ts';
import { asOperand, shellCommand } from '../shell-quote.ts';
import { type PuzzleSet, readSetFile } from './data-folder.ts';
import { goodParts, looksLikeTitle, recordProblems } from './record-problems.ts';
import { scanLines, standardLine, standardRecord } from './standard-lines.ts';

/** A numbered row of a puzzle file: a record, or the problems that keep it from being one. */
export interface Entry {
  number: number;
  row: Row;
  record: PuzzleRecord | undefined;
  problems: () => Problem[];
  mayBeTitle?: boolean;
}

interface Visitor {
  /** The puzzle is the file's text between `from` and `to`. */
  standard: (from: number, to: number, line: number, number: number) => void;
  other: (entry: Entry) => void;
}

export async function readPuzzleFile(set: PuzzleSet): Promise<TextFile> {
  const file = await readSetFile(set, 'puzzles');
  if (file.bytes) return file;
  if (set.personal) return { ...file, text: bundledPuzzles() };
  throw new CannotRun(
    `${set.puzzles} does not exist; start a puzzle set there with: ${shellCommand(['init', asOperand(set.folder)], {})}`,
  );
}

export function nameOf(file: TextFile): string {
  return file.bytes ? file.path : 'the bundled set';
}

/** They are part of the program, so no command can write to an installed package's copy. */
export function bundledPuzzles(): string {
  return BUNDLED_PUZZLES.replace(/\r?\n/g, dialectOf('').lineEnding);
}

export function eachEntry(file: TextFile, clues: ClueTable, visit: (entry: Entry) => void): Promise<void> {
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

/** Visits every record in order. One in standard form is given only by its place, and so costs no allocation. */
export function scanEntries(file: TextFile, clues: ClueTable, { standard, other }: Visitor): Promise<void> {
  const dialect = dialectOf(file.text);
  let rows = 0;
  let number = 0;
  return scanLines(file, dialect, [...clues.keys()], {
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
}

export function recordCells({ puzzle, clueCode }: PuzzleRecord): Cells {
  return [puzzle, clueCode];
}

export function isHeading({ fields }: Row): boolean {
  return usedWidth(fields) === 2 && namesBothColumns(fields);
}

function parseRecord(row: Row, clues: ClueTable): PuzzleRecord | undefined {
  const { puzzle, clueCode } = goodParts(row, clues);
  return puzzle && clueCode && { puzzle, clueCode };
}
