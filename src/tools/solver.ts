import { createSolver, type Solver } from '../core/hangman/solver/solver.ts';
import { readBuilt } from './built.ts';

/** Gives the next move for a board that is being played. */
export function loadSolver(): Solver {
  return createSolver(readBuilt('solver.bin'));
}
