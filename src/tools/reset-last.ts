import { CannotRun } from '../core/errors.ts';
import { numberAfter } from '../core/rotation.ts';
import { count } from '../core/wording.ts';
import { transact } from './files/transaction.ts';
import { type PuzzleSet, pathsOf } from './set/data-folder.ts';
import { readLast, saveLast } from './set/last-file.ts';
import { loadSet } from './set/load.ts';
import { nameOf } from './set/puzzle-file.ts';

/** Returns the number of the puzzle that plays next, if any can. */
export function resetLast(set: PuzzleSet, last: number): Promise<number | undefined> {
  return transact(pathsOf(set), async () => {
    const { file: puzzles, records } = await loadSet(set);
    if (last > records.length) {
      throw new CannotRun(
        `${last} is too high: ${nameOf(puzzles)} has ${count(records.length, 'record')}; choose from 0 to ${records.length}`,
      );
    }
    const { file } = await readLast(set.last, set.reading);
    return { changes: [saveLast(file, last)], report: numberAfter(records, last) };
  });
}
