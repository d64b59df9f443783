import type { PuzzleRecord } from './rules.ts';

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
