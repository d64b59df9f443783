// LastPuzz.dat holds the number of the last puzzle played, and so decides which puzzle plays next.
import { CannotRun } from '../../core/errors.ts';
import { type PuzzleRecord, parseWholeNumber } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { dialectOf, formatRows } from '../csv/dialect.ts';
import { type CsvRow, eachRow, usedWidth } from '../csv/rows.ts';
import type { Change } from '../files/replace-files.ts';
import { type ReadOptions, readBytes, readTextFile, type TextFile } from '../files/text-file.ts';
import type { SetLocation } from '../shell-quote.ts';
import { type PuzzleSet, requireFolder } from './data-folder.ts';
import { errorAt, formatWarning, type Remedy, type ReportedProblem } from './problem.ts';

export interface LastPlayed {
  file: TextFile;
  /** It is 0 if the file is missing or garbled. */
  last: number;
  line: number | null;
  problem?: ReportedProblem;
}

export async function readLast(path: string, reading: ReadOptions): Promise<LastPlayed> {
  return parseLast(await readLastFile(path, reading));
}

export async function readLastFile(path: string, reading: ReadOptions): Promise<TextFile> {
  const bytes = await readBytes(path);
  // Each game saves this file as UTF-8, whatever the others are in. So only UTF-16, with its zero bytes, needs --encoding.
  return readTextFile(path, bytes?.includes(0) ? reading : {}).catch((error) => {
    if (!(error instanceof CannotRun)) throw error;
    // A crash can leave bytes that are not text. They count as a garbled file, which saving a number repairs.
    return { path, text: '', bytes };
  });
}

export async function parseLast(file: TextFile, location?: SetLocation): Promise<LastPlayed> {
  if (!file.bytes) return { file, last: 0, line: null };
  const garbled = (line: number | null, message: string): LastPlayed => {
    const problem = { ...errorAt(file.path, line, { code: 'bad-last', message }), remedy: resetRemedy(location) };
    return { file, last: 0, line, problem };
  };
  const rows: CsvRow[] = [];
  await eachRow(file, (row) => rows.length < 2 && rows.push(row));
  const [row, surplus] = rows;
  if (!row) return garbled(null, 'it holds no number');
  const last = usedWidth(row.fields) === 1 ? parseWholeNumber(row.fields[0] ?? '') : undefined;
  if (last === undefined) return garbled(row.line.number, `${quote(row.line.text)} is not a puzzle's number`);
  if (surplus) return garbled(surplus.line.number, `${quote(surplus.line.text)} follows its one number`);
  return { file, last, line: row.line.number };
}

export function resetRemedy(location: SetLocation = {}): Remedy {
  return { intro: 'correct it with', command: ['reset-last'], location };
}

export function saveLast(file: TextFile, last: number): Change {
  return { file, text: formatRows([[last]], dialectOf(file.text)) };
}

interface SavedPlace {
  last: number;
  warning?: string;
}

/** Reads the number of the last puzzle played. A LastPuzz.dat that cannot be used counts as 0, with a warning. */
export async function readPlace(set: PuzzleSet): Promise<SavedPlace> {
  try {
    const { last, problem } = await readLast(requireFolder(set).last, set.reading);
    return { last, warning: problem && formatWarning(problem) };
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
