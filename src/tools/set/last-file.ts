import { CannotRun } from '../../core/errors.ts';
import { type PuzzleRecord, parseWholeNumber } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { dialectOf, formatRows } from '../csv/dialect.ts';
import { eachRow, type Row, usedWidth } from '../csv/rows.ts';
import { type ReadOptions, readBytes, readTextFile, type TextFile } from '../files/text-file.ts';
import { type Change, runTransaction } from '../files/transaction.ts';
import { type SetLocation, shellCommand } from '../shell-quote.ts';
import type { PuzzleSet } from './data-folder.ts';
import { describe, problemAt, type ReportedProblem } from './problem.ts';

export interface LastPlayed {
  file: TextFile;
  /** 0 if the file is missing or garbled. */
  last: number;
  line: number | null;
  problem?: ReportedProblem;
}

export async function readLast(path: string, reading: ReadOptions, where: SetLocation = {}): Promise<LastPlayed> {
  const file = await readTextFile(path, reading).catch(async (error) => {
    if (!(error instanceof CannotRun)) throw error;
    // Bytes that are not text, as a crash can leave, are one more garbled form that saving a number mends.
    return { path, text: '', bytes: await readBytes(path) };
  });
  if (!file.bytes) return { file, last: 0, line: null };
  const garbled = (line: number | null, cause: string): LastPlayed => {
    const message = `${cause}; mend it with: ${shellCommand(['reset-last'], where)}`;
    return { file, last: 0, line, problem: problemAt(path, line, { code: 'bad-last', message }) };
  };
  const rows: Row[] = [];
  await eachRow(file, (row) => rows.length < 2 && rows.push(row));
  const [row, surplus] = rows;
  if (!row) return garbled(null, 'it holds no number');
  const last = usedWidth(row.fields) === 1 ? parseWholeNumber(row.fields[0] ?? '') : undefined;
  if (last === undefined) return garbled(row.line.number, `${quote(row.line.text)} is not a puzzle's number`);
  if (surplus) return garbled(surplus.line.number, `${quote(surplus.line.text)} follows its one number`);
  return { file, last, line: row.line.number };
}

export function saveLast(file: TextFile, last: number): Change {
  return { file, text: formatRows([[last]], dialectOf(file.text)) };
}

/** A place in a set. Trouble with LastPuzz.dat is only ever a warning. */
export interface Place {
  last: number;
  warning?: string;
}

/** The number of the last puzzle played. A LastPuzz.dat that is of no use counts as 0. */
export async function readPlace(set: PuzzleSet): Promise<Place> {
  try {
    const { last, problem } = await readLast(set.last, set.reading);
    return { last, warning: problem && describe(problem) };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    return { last: 0, warning: error.message };
  }
}

/** Moves the place on under the lock, so that games started together get different puzzles. Throws if it cannot. */
export function advancePlace(set: PuzzleSet, after: (last: number) => number): Promise<Place> {
  return runTransaction([set.last], async () => {
    const { file, last, problem } = await readLast(set.last, set.reading);
    const next = after(last);
    return { changes: [saveLast(file, next)], report: { last: next, warning: problem && describe(problem) } };
  });
}

/** A file's records in order. A bad record is a hole, so that it keeps its number. */
export type Records = readonly (PuzzleRecord | undefined)[];

/** The number of the good record that plays after `last`, going round to the first. Undefined if none is good. */
export function numberAfter(records: Records, last: number): number | undefined {
  const from = last < records.length ? last : 0;
  for (let step = 0; step < records.length; step++) {
    const index = (from + step) % records.length;
    if (records[index]) return index + 1;
  }
  return undefined;
}

/** What `last` must become when records are removed, so that the same puzzle, or its successor, plays next. */
export function lastAfterRemoving(removed: readonly number[], last: number): number {
  return last - removed.filter((number) => number <= last).length;
}
