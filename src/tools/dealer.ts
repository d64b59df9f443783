import { findClue, noSuchClue } from '../core/clues.ts';
import { CannotRun } from '../core/errors.ts';
import type { Deal } from '../core/hangman/game.ts';
import { numberAfter } from '../core/rotation.ts';
import type { PuzzleRecord } from '../core/rules.ts';
import { count } from '../core/wording.ts';
import { transact } from './files/transaction.ts';
import { readClues } from './set/clue-file.ts';
import { type PuzzleSet, pathsOf } from './set/data-folder.ts';
import { type LastPlayed, readLast, saveLast } from './set/last-file.ts';
import { type LoadedSet, loadSet } from './set/load.ts';
import { describe } from './set/problem.ts';
import { nameOf } from './set/puzzle-file.ts';

interface Dealing {
  /** Start here, and leave LastPuzz.dat alone. */
  from: number | undefined;
  save: boolean;
  warn: (message: string) => void;
}

/** Returns the function that hands out the set's puzzles in turn. Trouble with LastPuzz.dat never stops a game. */
export async function openDealer(set: PuzzleSet, { from, save, warn }: Dealing): Promise<() => Promise<Deal>> {
  const loaded = await loadSet(set);
  const { records, clues, warnings } = loaded;
  checkPlayable(loaded, from);
  const after = (last: number): number => numberAfter(records, last) as number;

  let previous = from === undefined ? undefined : from - 1;
  let saving = save && from === undefined;
  let warned = false;
  const warnOnce = (message: string): void => {
    if (!warned) warn(message);
    warned = true;
  };
  const follow = async (): Promise<LastPlayed> => {
    const played = await readLast(set.last, set.reading);
    if (played.problem) warnOnce(describe(played.problem));
    return played;
  };
  const claim = async (): Promise<number> =>
    transact(pathsOf(set), async () => {
      const { file, last } = await follow();
      return { changes: [saveLast(file, after(last))], report: after(last) };
    });
  const nextNumber = async (): Promise<number> => {
    try {
      return saving ? await claim() : after(previous ?? (await follow()).last);
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
      warnOnce(`${error.message} (play goes on, but ${set.last} is not updated)`);
      if (!saving) previous = 0;
      saving = false;
      return nextNumber();
    }
  };

  return async () => {
    for (const warning of warnings.splice(0)) warn(warning);
    previous = await nextNumber();
    const { puzzle, clueCode } = records[previous - 1] as PuzzleRecord;
    return { number: previous, puzzle, clue: clues.get(clueCode) ?? null };
  };
}

/** The description for a clue typed beside `--answer`. */
export async function describeClue(set: PuzzleSet, typed: string): Promise<string> {
  const { clues } = await readClues(set);
  const code = findClue(clues, typed);
  if (!code) throw new CannotRun(`--clue ${noSuchClue(clues, typed)}`);
  return clues.get(code) as string;
}

function checkPlayable({ file, records, warnings }: LoadedSet, from: number | undefined): void {
  if (records.length === 0) throw new CannotRun(`${file.path} holds no puzzles; add one with: hangman add PUZZLE CLUE`);
  if (numberAfter(records, 0) === undefined) {
    throw new CannotRun(`nothing to play, as every record in ${file.path} is bad: ${warnings[0]}`);
  }
  if (from === undefined || records[from - 1]) return;
  throw new CannotRun(
    from > records.length
      ? `there is no puzzle ${from}: ${nameOf(file)} has ${count(records.length, 'record')}; choose from 1 to ${records.length}`
      : `puzzle ${from} of ${nameOf(file)} is a bad record; hangman validate says how to mend it`,
  );
}
