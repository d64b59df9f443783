import { CannotRun, Refused } from '../core/errors.ts';
import { addCommand } from './commands/add.ts';
import { hiddenWordsCommand } from './commands/hidden-words.ts';
import { importCommand } from './commands/import.ts';
import { initCommand } from './commands/init.ts';
import { listCommand } from './commands/list.ts';
import { playCommand } from './commands/play.ts';
import { removeCommand } from './commands/remove.ts';
import { resetLastCommand } from './commands/reset-last.ts';
import { validateCommand } from './commands/validate.ts';
import { EXIT } from './exit-codes.ts';
import { printError } from './output.ts';
import { runCommandLine } from './parser.ts';

const COMMANDS = [
  playCommand,
  hiddenWordsCommand,
  validateCommand,
  addCommand,
  resetLastCommand,
  listCommand,
  removeCommand,
  importCommand,
  initCommand,
];

export async function main(args: string[]): Promise<number> {
  try {
    return await runCommandLine(COMMANDS, args);
  } catch (error) {
    // Anything else is a bug, and its stack is what a report needs.
    if (error instanceof Refused || error instanceof CannotRun) printError(error.message);
    else console.error(error);
    return error instanceof Refused ? EXIT.no : EXIT.cannotRun;
  }
}
