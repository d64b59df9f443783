import { CannotRun } from '../core/errors.ts';
import type { Deal } from '../core/hangman/game.ts';
import { numberAfter } from '../core/rotation.ts';
import { dealFromSet, openSet } from './playable-set.ts';
import { advancePlace, type Place, readPlace } from './set/bookmark.ts';
import type { PuzzleSet } from './set/data-folder.ts';

interface Rotation {
  /** Start here, and leave LastPuzz.dat alone. */
  from: number | undefined;
  save: boolean;
  warn: (message: string) => void;
}

/** Returns the function that hands out the set's puzzles in turn. Trouble with LastPuzz.dat never stops a game. */
export async function openDealer(set: PuzzleSet, { from, save, warn }: Rotation): Promise<() => Promise<Deal>> {
  const loaded = await openSet(set);
  const after = (last: number): number => numberAfter(loaded.records, last) as number;
  if (from !== undefined) dealFromSet(loaded, from);
  loaded.warnings.forEach(warn);

  let previous = from === undefined ? undefined : from - 1;
  let saving = save && from === undefined;
  let warned = false;
  const heed = ({ last, warning }: Place): number => {
    if (warning && !warned) warn(warning);
    warned ||= Boolean(warning);
    return last;
  };
  const claim = async (): Promise<number | undefined> => {
    try {
      return heed(await advancePlace(set, after));
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
      heed({ last: 0, warning: `${error.message} (play goes on, but your place is not saved)` });
      saving = false;
      return undefined;
    }
  };
  return async () => {
    const claimed = saving ? await claim() : undefined;
    previous = claimed ?? after(previous ?? heed(await readPlace(set)));
    return dealFromSet(loaded, previous);
  };
}
