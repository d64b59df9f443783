import { CannotRun } from '../../core/errors.ts';
import type { Deal } from '../../core/hangman/game.ts';
import { normalise, type Puzzle } from '../../core/rules.ts';
import { count } from '../../core/text/wording.ts';
import { runTransaction } from '../files/transaction.ts';
import { type PuzzleSet, pathsOf, requireFolder } from './data-folder.ts';
import { numberAfter, type Records, readLast, readPlace, saveLast } from './last-file.ts';
import { type LoadedSet, loadSet } from './load.ts';
import { formatWarning } from './problem.ts';
import { nameOf, noSuchPuzzle } from './puzzle-file.ts';

/** Loads a set for play, and refuses one that has no good record. */
export async function openSet(set: PuzzleSet): Promise<LoadedSet> {
  const loaded = await loadSet(set);
  const { file, records, warnings } = loaded;
  if (records.length === 0) throw new CannotRun(`${file.path} holds no puzzles; add one with: hangman add PUZZLE CLUE`);
  if (numberAfter(records, 0) !== undefined) return loaded;
  throw new CannotRun(`nothing to play, as every record in ${file.path} is bad: ${warnings[0]}`);
}

export function dealFromSet({ file, records, clues }: LoadedSet, number: number): Deal {
  const record = records[number - 1];
  const clue = (record && clues.get(record.clueCode)) ?? null;
  if (record) return { number, phrase: record.puzzle, clue, category: clue };
  throw new CannotRun(
    number > records.length
      ? `there is no puzzle ${number}: ${nameOf(file)} has ${count(records.length, 'record')}; choose from 1 to ${records.length}`
      : `puzzle ${number} of ${nameOf(file)} is a bad record; hangman validate says how to correct it`,
  );
}

interface RotationOptions {
  /** Play starts at the puzzle with this number or text, and LastPuzz.dat is neither read nor written. */
  from: number | string | undefined;
  save: boolean;
  warn: (message: string) => void;
}

/**
 * Returns a function that deals the set's puzzles in turn, and starts again after the last one. A problem with
 * LastPuzz.dat never stops a game, and causes at most one warning.
 */
export async function openDealer(set: PuzzleSet, { from, save, warn }: RotationOptions): Promise<() => Promise<Deal>> {
  const loaded = await openSet(set);
  // A bad `from` is refused here, before any warning is printed.
  const first = typeof from === 'string' ? numberOfText(loaded, from) : from;
  if (first !== undefined) dealFromSet(loaded, first);
  loaded.warnings.forEach(warn);

  let previous = first === undefined && !set.hasNoPlace ? undefined : (first ?? 1) - 1;
  let isSaving = save && previous === undefined;
  let hasWarned = false;
  const warnOnce = (warning: string | undefined): void => {
    if (warning && !hasWarned) warn(warning);
    hasWarned ||= Boolean(warning);
  };
  return async () => {
    if (isSaving) {
      const { last, warning } = await advancePlace(set, loaded.records);
      warnOnce(warning);
      isSaving = last !== undefined;
      previous = last ?? previous;
    }
    if (previous === undefined) {
      const { last, warning } = await readPlace(set);
      warnOnce(warning);
      previous = last;
    }
    // There is always a next number, because `openSet` refuses a set with no good record.
    previous = numberAfter(loaded.records, previous) as number;
    return dealFromSet(loaded, previous);
  };
}

function numberOfText({ file, records }: LoadedSet, text: string): number {
  const puzzles = records.map((record) => record?.puzzle);
  const index = puzzles.indexOf(normalise(text) as Puzzle);
  if (index < 0) throw new CannotRun(noSuchPuzzle(file, text, puzzles));
  return index + 1;
}

/**
 * Moves the saved place on by one puzzle under the lock, so that games started together get different puzzles. Returns
 * the place as it was before, or only a warning if it cannot be saved.
 */
async function advancePlace(set: PuzzleSet, records: Records): Promise<{ last?: number; warning?: string }> {
  try {
    return await runTransaction([requireFolder(set).last], async () => {
      const { file, last, problem } = await readLast(set.last, set.reading);
      // Saving repairs a garbled file, so the warning needs no remedy.
      const warning = problem && formatWarning({ ...problem, remedy: undefined });
      return { changes: [saveLast(file, numberAfter(records, last) as number)], report: { last, warning } };
    });
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    return { warning: `${error.message} (play goes on, but your place is not saved)` };
  }
}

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
