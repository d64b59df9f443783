import { createSolver, type Solver } from '../core/hangman/solver/solver.ts';
import { readAsset } from './assets.ts';

/** Gives the next move for a board that is being played. */
export function loadSolver(): Solver {
  // An import would load zlib for every command.
  const { gunzipSync }: typeof import('node:zlib') = require('node:zlib');
  return createSolver(gunzipSync(readAsset('solver.bin.gz'), { chunkSize: 2 ** 21 }));
}
