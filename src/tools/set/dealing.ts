import { type ClueTable, STANDARD_CLUES } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import type { Deal } from '../../core/hangman/game.ts';
import type { PuzzleRecord } from '../../core/rules.ts';
import { count } from '../../core/text/wording.ts';
import type { PuzzleSet } from './data-folder.ts';
import { advancePlace, numberAfter, type Place, readPlace } from './last-file.ts';
import { type LoadedSet, loadSet } from './load.ts';
import { bundledPuzzles, eachEntry, nameOf } from './puzzle-file.ts';

/** Loads a set that has at least one good record. */
export async function openSet(set: PuzzleSet): Promise<LoadedSet> {
  const loaded = await loadSet(set);
  const { file, records, warnings } = loaded;
  if (records.length === 0) throw new CannotRun(`${file.path} holds no puzzles; add one with: hangman add PUZZLE CLUE`);
  if (numberAfter(records, 0) !== undefined) return loaded;
  throw new CannotRun(`nothing to play, as every record in ${file.path} is bad: ${warnings[0]}`);
}

export function dealFromSet({ file, records, clues }: LoadedSet, number: number): Deal {
  const record = records[number - 1];
  if (record) return dealOf(record, number, clues);
  throw new CannotRun(
    number > records.length
      ? `there is no puzzle ${number}: ${nameOf(file)} has ${count(records.length, 'record')}; choose from 1 to ${records.length}`
      : `puzzle ${number} of ${nameOf(file)} is a bad record; hangman validate says how to mend it`,
  );
}

/** Whatever the data folder holds. */
export async function bundledDeal(number: number): Promise<Deal> {
  const records: (PuzzleRecord | undefined)[] = [];
  await eachEntry({ path: '', text: bundledPuzzles() }, STANDARD_CLUES, ({ record }) => records.push(record));
  return dealOf(records[number - 1] as PuzzleRecord, number, STANDARD_CLUES);
}

function dealOf({ puzzle, clueCode }: PuzzleRecord, number: number, clues: ClueTable): Deal {
  const clue = clues.get(clueCode) ?? null;
  return { number, phrase: puzzle, clue, category: clue };
}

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
