import { CannotRun } from '../../core/errors.ts';
import { count } from '../../core/text/wording.ts';
import { runTransaction } from '../files/transaction.ts';
import { type PuzzleSet, pathsOf } from './data-folder.ts';
import { numberAfter, readLast, saveLast } from './last-file.ts';
import { loadSet } from './load.ts';
import { nameOf } from './puzzle-file.ts';

/** Saves `last` as the last puzzle played. Returns the number of the puzzle that plays next, if any is good. */
export function resetLast(set: PuzzleSet, last: number): Promise<number | undefined> {
  return runTransaction(pathsOf(set), async () => {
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
