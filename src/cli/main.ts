import { version } from '../../package.json';
import { CannotRun, Refused } from '../core/errors.ts';
import { type CommandGroups, EXIT } from './args/command.ts';
import { COMPLETE, completions } from './args/completion.ts';
import { parseCommandLine } from './args/parser.ts';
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
import { testCommand } from './commands/test.ts';
import { validateCommand } from './commands/validate.ts';
import { print, printError } from './io/output.ts';
import { commandHelp, overview } from './reports/help.ts';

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
  'Write scripts and bots': [testCommand, arenaCommand, botCommand],
  'Set up your shell': [completionCommand],
};

export async function main(args: string[]): Promise<number> {
  try {
    return await runCommandLine(args);
  } catch (error) {
    // Any other error is a bug, and a bug report needs its stack trace.
    if (error instanceof Refused || error instanceof CannotRun) printError(error.message);
    else console.error(error);
    return error instanceof Refused ? EXIT.no : EXIT.cannotRun;
  }
}

/** Runs the command that the arguments name, or the home menu. Returns the exit code. */
async function runCommandLine(args: string[]): Promise<number> {
  const commands = Object.values(GROUPS).flat();
  const request = args[0] === COMPLETE ? undefined : parseCommandLine(commands, args);
  if (request?.kind === 'run') return (await request.command.run(request.invocation)) ?? EXIT.done;
  if (request?.kind === 'menu') return (await import('./home/home.ts')).runHome(request.options, runCommandLine);

  if (!request) await print(completions(args.slice(1), commands));
  else if (request.kind === 'version') await print([version]);
  else if (request.command) await print([await commandHelp(request.parser, request.command)]);
  else await print([...overview(GROUPS), await request.parser.getHelp()]);
  return EXIT.done;
}
