import { CannotRun, Refused } from '../core/errors.ts';
import type { CommandGroups } from './command.ts';
import { completionCommand } from './commands/completion.ts';
import { FOR_BOT_AUTHORS } from './commands/for-bot-authors.ts';
import { FOR_KEEPERS } from './commands/for-keepers.ts';
import { FOR_PLAYERS } from './commands/for-players.ts';
import { EXIT } from './exit-codes.ts';
import { printError } from './output.ts';
import { runCommandLine } from './parser.ts';

export const GROUPS: CommandGroups = {
  Play: FOR_PLAYERS,
  'Keep a puzzle set': FOR_KEEPERS,
  'Write a bot': FOR_BOT_AUTHORS,
  'Set up your shell': [completionCommand],
};

export async function main(args: string[]): Promise<number> {
  try {
    return await runCommandLine(GROUPS, args);
  } catch (error) {
    // Anything else is a bug, and its stack is what a report needs.
    if (error instanceof Refused || error instanceof CannotRun) printError(error.message);
    else console.error(error);
    return error instanceof Refused ? EXIT.no : EXIT.cannotRun;
  }
}
