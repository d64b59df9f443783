import { requireClue } from '../../core/clues.ts';
import type { Level } from '../../core/hangman/level.ts';
import type { PuzzleRecord } from '../../core/rules.ts';
import { loadLevels } from '../solver.ts';
import type { PuzzleSet } from './data-folder.ts';
import { numberAfter, readPlace } from './last-file.ts';
import { type LoadedSet, loadSet } from './load.ts';

interface Listed extends PuzzleRecord {
  number: number;
  clue: string;
  level: Level;
}

export interface Listing extends LoadedSet {
  puzzles: Listed[];
  /** The number of the puzzle that plays next. */
  next: number | undefined;
}

export async function listPuzzles(set: PuzzleSet, only: { clue?: string; level?: Level } = {}): Promise<Listing> {
  const loaded = await loadSet(set);
  const { clues, records, warnings } = loaded;
  const wanted = only.clue && requireClue(clues, only.clue);
  const levelOf = loadLevels();
  const puzzles = records.flatMap((record, index) => {
    if (!record || (wanted && record.clueCode !== wanted)) return [];
    const { puzzle, clueCode } = record;
    const [clue, level] = [clues.get(clueCode) as string, levelOf({ phrase: puzzle })];
    return only.level && level !== only.level ? [] : { number: index + 1, puzzle, clueCode, clue, level };
  });
  const { last, warning } = await readPlace(set);
  if (warning) warnings.push(warning);
  return { ...loaded, puzzles, next: numberAfter(records, last) };
}
