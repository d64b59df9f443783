import { requireClue } from '../core/clues.ts';
import { numberAfter } from '../core/rotation.ts';
import type { PuzzleRecord } from '../core/rules.ts';
import { readPlace } from './set/bookmark.ts';
import type { PuzzleSet } from './set/data-folder.ts';
import { loadSet } from './set/load.ts';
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
  const { last, warning } = await readPlace(set);
  if (warning) warnings.push(warning);
  return { name: nameOf(file), puzzles, next: numberAfter(records, last), warnings };
}
