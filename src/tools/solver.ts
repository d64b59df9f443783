import { createSolver, type Solver } from '../core/hangman/solver/solver.ts';
import { readBuilt } from './built.ts';

/** Gives the next move for a board that is being played. */
export function loadSolver(): Solver {
  // An import would load zlib for every command.
  const { gunzipSync }: typeof import('node:zlib') = require('node:zlib');
  return createSolver(gunzipSync(readBuilt('solver.bin.gz'), { chunkSize: 2 ** 21 }));
}
