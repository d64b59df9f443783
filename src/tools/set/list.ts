import { type ClueTable, requireClue } from '../../core/clues.ts';
import type { Level } from '../../core/hangman/level.ts';
import type { PuzzleRecord } from '../../core/rules.ts';
import { loadLevels } from '../solver.ts';
import type { PuzzleSet } from './data-folder.ts';
import { numberAfter, readPlace } from './last-file.ts';
import { loadSet } from './load.ts';
import { nameOf } from './puzzle-file.ts';

interface Listed extends PuzzleRecord {
  number: number;
  clue: string;
  level: Level;
}

export interface Listing {
  name: string;
  puzzles: Listed[];
  clues: ClueTable;
  next: number | undefined;
  warnings: string[];
  hasBadRecords: boolean;
}

export async function listPuzzles(set: PuzzleSet, only: { clue?: string; level?: Level } = {}): Promise<Listing> {
  const { file, clues, records, warnings, skipped } = await loadSet(set);
  const wanted = only.clue && requireClue(clues, only.clue);

  const levelOf = loadLevels();
  const puzzles: Listed[] = [];
  records.forEach((record, index) => {
    if (!record || (wanted && record.clueCode !== wanted)) return;
    const { puzzle, clueCode } = record;
    const level = levelOf({ phrase: puzzle });
    if (only.level && level !== only.level) return;
    puzzles.push({ number: index + 1, puzzle, clueCode, clue: clues.get(clueCode) as string, level });
  });
  const { last, warning } = await readPlace(set);
  if (warning) warnings.push(warning);
  return {
    name: nameOf(file),
    puzzles,
    clues,
    next: numberAfter(records, last),
    warnings,
    hasBadRecords: skipped.size > 0,
  };
}
