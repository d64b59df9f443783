import BUNDLED_PUZZLES from '../../../data/HMPuzz.dat?raw';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { type Fault, type PuzzleRecord, parseClueCode, parsePuzzle } from '../../core/rules.ts';
import { dialectOf } from '../csv/dialect.ts';
import { namesBothColumns } from '../csv/headings.ts';
import { eachRow, type Row, usedWidth } from '../csv/rows.ts';
import type { Cells } from '../csv/write-rows.ts';
import type { TextFile } from '../files/text-file.ts';
import { type PuzzleSet, readSetFile } from './data-folder.ts';
import { recordFaults } from './record-faults.ts';

/** A numbered row of a puzzle file: a record, or the faults that keep it from being one. */
interface Entry {
  number: number;
  row: Row;
  record: PuzzleRecord | undefined;
  faults: Fault[];
}

export async function readPuzzleFile(set: PuzzleSet): Promise<TextFile> {
  const file = await readSetFile(set, 'puzzles');
  if (file.bytes) return file;
  if (set.personal) return { ...file, text: bundledPuzzles() };
  throw new CannotRun(`${set.puzzles} does not exist; start a puzzle set there with: hangman init ${set.folder}`);
}

export function nameOf(file: TextFile): string {
  return file.bytes ? file.path : 'the bundled set';
}

/** They are part of the program, so no command can write to an installed package's copy. */
export function bundledPuzzles(): string {
  return BUNDLED_PUZZLES.replace(/\r?\n/g, dialectOf('').lineEnding);
}

export async function eachEntry(file: TextFile, clues: ClueTable, visit: (entry: Entry) => void): Promise<void> {
  const dialect = dialectOf(file.text);
  let rows = 0;
  let number = 0;
  const visitRow = (row: Row): void => {
    const first = ++rows === 1;
    if (first && isHeading(row)) return;
    const record = parseRecord(row, clues);
    const faults = record ? [] : recordFaults(row, { clues, separator: dialect.separator, first });
    visit({ number: ++number, row, record, faults });
  };
  await eachRow(file, visitRow, dialect);
}

export function recordCells({ puzzle, clueCode }: PuzzleRecord): Cells {
  return [puzzle, clueCode];
}

function isHeading({ fields }: Row): boolean {
  return usedWidth(fields) === 2 && namesBothColumns(fields);
}

function parseRecord({ fields, fault }: Row, clues: ClueTable): PuzzleRecord | undefined {
  if (fault || usedWidth(fields) !== 2) return undefined;
  const puzzle = parsePuzzle(fields[0] ?? '').value;
  const clueCode = parseClueCode(fields[1] ?? '');
  return puzzle && clueCode && clues.has(clueCode) ? { puzzle, clueCode } : undefined;
}
