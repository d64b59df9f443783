// Loads the word data of the solver and of the levels. Each is read only by a command that needs it.
import { createLevelOf, type LevelOf } from '../core/hangman/level.ts';
import { createSolver, type Solver } from '../core/hangman/solver/solver.ts';
import { readAsset } from './assets.ts';

export function loadSolver(): Solver {
  // A static import would load zlib for every command.
  const { gunzipSync }: typeof import('node:zlib') = require('node:zlib');
  return createSolver(gunzipSync(readAsset('solver.bin.gz'), { chunkSize: 2 ** 23 }));
}

/** Returns the function that gives a phrase its level. Call this once, and only if a level is needed. */
export function loadLevels(): LevelOf {
  return createLevelOf(readAsset('levels.txt').toString('latin1'));
}
