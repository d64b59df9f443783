import { CannotRun } from '../../core/errors.ts';

/** Returns the folder for the user's own puzzles and history. It need not exist yet. */
export function userFolder(): string {
  try {
    // The library asks for the home folder as it loads, which fails with no HOME and no account.
    const { default: envPaths } = require('env-paths') as typeof import('env-paths');
    return envPaths('hangman', { suffix: '' }).data;
  } catch {
    throw new CannotRun('this user has no home folder to keep files in; set HOME, or name a puzzle set with --data');
  }
}
