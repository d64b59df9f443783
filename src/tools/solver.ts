// Loads the word data of the solver and of the levels. Each is read only by a command that needs it.
import { createLevelOf, type Level, type LevelOf } from '../core/hangman/level.ts';
import { createSolver, type Solver } from '../core/hangman/solver/solver.ts';
import { readAsset, readGzippedAsset, readJsonAsset } from './assets.ts';

let solver: Solver | undefined;

export function loadSolver(): Solver {
  solver ??= createSolver(readGzippedAsset('solver.bin.gz'), () => readGzippedAsset('word-pairs.bin.gz'));
  return solver;
}

/** Returns the function that gives a phrase its level. Call this once, and only if a level is needed. */
export function loadLevels(): LevelOf {
  return createLevelOf(
    new Map(readJsonAsset<[string, Level][]>('levels.json')),
    readAsset('levels.txt').toString('latin1'),
  );
}
