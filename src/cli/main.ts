import { CannotRun, Refused } from '../core/errors.ts';
import { type CommandGroups, EXIT } from './args/command.ts';
import { runCommandLine } from './args/parser.ts';
import { addCommand } from './commands/add.ts';
import { arenaCommand } from './commands/arena.ts';
import { botCommand } from './commands/bot.ts';
import { completionCommand } from './commands/completion.ts';
import { editCommand } from './commands/edit.ts';
import { hiddenWordsCommand } from './commands/hidden-words.ts';
import { importCommand } from './commands/import.ts';
import { initCommand } from './commands/init.ts';
import { listCommand } from './commands/list.ts';
import { playCommand } from './commands/play.ts';
import { removeCommand } from './commands/remove.ts';
import { resetLastCommand } from './commands/reset-last.ts';
import { statsCommand } from './commands/stats.ts';
import { validateCommand } from './commands/validate.ts';
import { printError } from './io/output.ts';

export const GROUPS: CommandGroups = {
  Play: [playCommand, hiddenWordsCommand, statsCommand],
  'Keep a puzzle set': [
    initCommand,
    listCommand,
    addCommand,
    editCommand,
    removeCommand,
    importCommand,
    validateCommand,
    resetLastCommand,
  ],
  'Write a bot': [arenaCommand, botCommand],
  'Set up your shell': [completionCommand],
};

export async function main(args: string[]): Promise<number> {
  try {
    return await runCommandLine(GROUPS, args);
  } catch (error) {
    // Any other error is a bug, and a bug report needs its stack trace.
    if (error instanceof Refused || error instanceof CannotRun) printError(error.message);
    else console.error(error);
    return error instanceof Refused ? EXIT.no : EXIT.cannotRun;
  }
}
