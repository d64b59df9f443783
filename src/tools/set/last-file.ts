// LastPuzz.dat holds the number of the last puzzle played, and so decides which puzzle plays next.
import { CannotRun } from '../../core/errors.ts';
import { type PuzzleRecord, parseWholeNumber } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { dialectOf, formatRows } from '../csv/dialect.ts';
import { type CsvRow, usedWidth } from '../csv/rows.ts';
import type { Change } from '../files/replace-files.ts';
import { decodeSetFile, type ReadOptions, readBytes, type TextFile } from '../files/text-file.ts';
import type { PuzzleSet } from './data-folder.ts';
import { formatWarning, type PlacedProblem, type Remedy } from './problem.ts';
import { eachRow } from './standard-lines.ts';

export const RESET_REMEDY: Remedy = { intro: 'correct it with', command: ['reset-last'] };

interface LastPlayed {
  file: TextFile;
  /** It is 0 if the file is missing or garbled. */
  last: number;
  line?: number;
  problem?: PlacedProblem;
}

export async function readLast(path: string, reading: ReadOptions): Promise<LastPlayed> {
  return parseLast(await readLastFile(path, reading));
}

export async function readLastFile(path: string, reading: ReadOptions): Promise<TextFile> {
  const bytes = await readBytes(path);
  try {
    // Each game saves this file as UTF-8, whatever the others are in. So only UTF-16, with its zero bytes, needs --encoding.
    return decodeSetFile(path, bytes, bytes?.includes(0) ? reading : {});
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    // A crash can leave bytes that are not text. They count as a garbled file, which saving a number repairs.
    return { path, text: '', bytes };
  }
}

export async function parseLast(file: TextFile): Promise<LastPlayed> {
  if (!file.bytes) return { file, last: 0 };
  const rows: CsvRow[] = [];
  await eachRow(file, dialectOf(file.text), (row) => rows.length < 2 && rows.push(row));
  const [row, surplus] = rows;
  const last = row && usedWidth(row.fields) === 1 ? parseWholeNumber(row.fields[0] ?? '') : undefined;
  if (last !== undefined && !surplus) return { file, last, line: row?.line.number };
  const line = (last === undefined ? row : surplus)?.line;
  const message = line
    ? `${quote(line.text)} is out of place; the file holds just one puzzle's number`
    : 'it holds no number';
  const problem = { file: file.path, line: line?.number, code: 'bad-last', message, remedy: RESET_REMEDY } as const;
  return { file, last: 0, problem };
}

export function saveLast(file: TextFile, last: number): Change {
  return { file, text: formatRows([[last]], dialectOf(file.text)) };
}

/** Reads the number of the last puzzle played. A LastPuzz.dat that cannot be used counts as 0, with a warning. */
export async function readPlace(set: PuzzleSet): Promise<{ last: number; warning?: string }> {
  if (!set.folder) return { last: 0 };
  try {
    const { last, problem } = await readLast(set.last, set.reading);
    const remedy = { ...RESET_REMEDY, location: { data: set.named } };
    return { last, warning: problem && formatWarning({ ...problem, remedy }) };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    return { last: 0, warning: error.message };
  }
}

/** These are a file's records in order. A bad record is undefined, so that the others keep their numbers. */
export type Records = readonly (PuzzleRecord | undefined)[];

/** Finds the good record that plays after `last`, wrapping round to the first. Returns undefined if none is good. */
export function numberAfter(records: Records, last: number): number | undefined {
  const from = last < records.length ? last : 0;
  for (let step = 0; step < records.length; step++) {
    const index = (from + step) % records.length;
    if (records[index]) return index + 1;
  }
  return undefined;
}

/** Returns the new `last` after records are removed, so that the same puzzle, or the one after it, plays next. */
export function lastAfterRemoving(removed: readonly number[], last: number): number {
  return last - removed.filter((number) => number <= last).length;
}
