import { type Level, levelOf } from '../core/hangman/level.ts';
import { createSolver, type Solver } from '../core/hangman/solver/solver.ts';
import { readAsset } from './assets.ts';

/** Gives the next move for a board that is being played. */
export function loadSolver(): Solver {
  // An import would load zlib for every command.
  const { gunzipSync }: typeof import('node:zlib') = require('node:zlib');
  return createSolver(gunzipSync(readAsset('solver.bin.gz'), { chunkSize: 2 ** 21 }));
}

/** Returns the function that gives a phrase its level. Call this once, and only if a level is needed. */
export function loadLevels(): (phrase: string) => Level {
  return levelOf;
}
