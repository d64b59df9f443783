import { CannotRun, Refused } from '../core/errors.ts';
import { FOR_BOT_AUTHORS } from './commands/for-bot-authors.ts';
import { FOR_KEEPERS } from './commands/for-keepers.ts';
import { FOR_PLAYERS } from './commands/for-players.ts';
import { EXIT } from './exit-codes.ts';
import { printError } from './output.ts';
import { runCommandLine } from './parser.ts';

const COMMANDS = [...FOR_PLAYERS, ...FOR_KEEPERS, ...FOR_BOT_AUTHORS];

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
