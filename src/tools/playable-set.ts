import { type ClueTable, STANDARD_CLUES } from '../core/clues.ts';
import { CannotRun } from '../core/errors.ts';
import type { Deal } from '../core/hangman/game.ts';
import { numberAfter } from '../core/rotation.ts';
import type { PuzzleRecord } from '../core/rules.ts';
import { count } from '../core/wording.ts';
import type { PuzzleSet } from './set/data-folder.ts';
import { type LoadedSet, loadSet } from './set/load.ts';
import { bundledPuzzles, eachEntry, nameOf } from './set/puzzle-file.ts';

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
