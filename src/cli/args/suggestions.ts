// The messages for a command or an option that does not exist. Each names the nearest one that does.
import { existsSync } from 'node:fs';
import { closeMatch, quote } from '../../core/text/wording.ts';
import { asOperand, shellCommand } from '../../tools/shell-quote.ts';
import type { Command, OptionTable } from './command.ts';

export function explainUnknownCommand(word: string, commands: Command[]): string {
  const names = commands.map(({ name }) => name);
  const near = findNearest(word, [...names, 'help']);
  const meant = (near && `hangman ${near}`) ?? findCommandWithFlag(word, commands) ?? playCommandFor(word);
  const advice = meant ? `did you mean ${meant}?` : `use one of: ${names.join(', ')}`;
  return `${quote(word)} is not a command; ${advice}`;
}

/** Replaces the message of yargs if an option is unknown. With no command given, `commands` are searched for it too. */
export function explainFailure(message: string, options: OptionTable, given: string[], commands: Command[]): string {
  const known = Object.entries(options).flatMap(([name, { alias = [] }]) => [name, alias].flat());
  const unknown = given.filter((name) => !['_', '$0', ...known].includes(name));
  const [meant] = unknown.flatMap((name) => {
    const near = findNearest(name, known);
    return (near && `--${near}`) ?? findCommandWithFlag(name, commands) ?? [];
  });
  const advice = meant ? `; did you mean ${meant}?` : ' (see hangman --help)';
  if (unknown.length === 0) return message.replace(/\s+/g, ' ').trim() + advice;
  return `Unknown argument${unknown.length > 1 ? 's' : ''}: ${unknown.join(', ')}${advice}`;
}

/** Finds the name that a word is a slip for, or is the start of, as "hidden" is of "hidden-words". */
function findNearest(word: string, names: string[]): string | undefined {
  return closeMatch(word, names) ?? names.find((name) => word.length >= 3 && name.startsWith(word.toLowerCase()));
}

/** Finds a command line in which the word is an option that takes no value, such as `hangman play --daily`. */
function findCommandWithFlag(word: string, commands: Command[]): string | undefined {
  for (const { name, options } of commands) {
    const flags = Object.keys(options).filter((option) => options[option]?.type === 'boolean');
    const flag = closeMatch(word, flags);
    if (flag) return `hangman ${name} --${flag}`;
  }
  return undefined;
}

function playCommandFor(path: string): string | undefined {
  return /\.\w+$/.test(path) && existsSync(path) ? shellCommand(['play', asOperand(path)]) : undefined;
}
