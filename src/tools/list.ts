import { requireClue } from '../core/clues.ts';
import { CannotRun } from '../core/errors.ts';
import { numberAfter } from '../core/rotation.ts';
import type { PuzzleRecord } from '../core/rules.ts';
import type { PuzzleSet } from './set/data-folder.ts';
import { readLast } from './set/last-file.ts';
import { loadSet } from './set/load.ts';
import { describe } from './set/problem.ts';
import { nameOf } from './set/puzzle-file.ts';

interface Listed extends PuzzleRecord {
  number: number;
  clue: string;
}

export interface Listing {
  name: string;
  puzzles: Listed[];
  next: number | undefined;
  warnings: string[];
}

export async function listPuzzles(set: PuzzleSet, typedClue: string | undefined): Promise<Listing> {
  const { file, clues, records, warnings } = await loadSet(set);
  const wanted = typedClue && requireClue(clues, typedClue);

  const puzzles: Listed[] = [];
  records.forEach((record, index) => {
    if (!record || (wanted && record.clueCode !== wanted)) return;
    const { puzzle, clueCode } = record;
    puzzles.push({ number: index + 1, puzzle, clueCode, clue: clues.get(clueCode) as string });
  });
  return { name: nameOf(file), puzzles, next: numberAfter(records, await lastPlayed(set, warnings)), warnings };
}

/** As in play, a LastPuzz.dat that is of no use counts as 0. */
async function lastPlayed(set: PuzzleSet, warnings: string[]): Promise<number> {
  try {
    const { last, problem } = await readLast(set.last, set.reading);
    if (problem) warnings.push(describe(problem));
    return last;
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    warnings.push(error.message);
    return 0;
  }
}
