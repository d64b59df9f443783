import { CannotRun } from '../../core/errors.ts';
import { transact } from '../files/transaction.ts';
import type { PuzzleSet } from './data-folder.ts';
import { readLast, saveLast } from './last-file.ts';
import { describe } from './problem.ts';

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
  return transact([set.last], async () => {
    const { file, last, problem } = await readLast(set.last, set.reading);
    const next = after(last);
    return { changes: [saveLast(file, next)], report: { last: next, warning: problem && describe(problem) } };
  });
}
