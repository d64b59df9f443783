import type { InferredOptionTypes, Options } from 'yargs';
import type { Paint } from '../io/colour.ts';

export type OptionTable = Record<string, Options>;

export interface Invocation<Table extends OptionTable> {
  options: InferredOptionTypes<Table>;
  operands: string[];
  paint: Paint;
}

export interface Command<Table extends OptionTable = OptionTable> {
  name: string;
  summary: string;
  operands?: { usage: string; least: number; most: number };
  options: Table;
  /** Headings for the help, each with the names of its options. The other options are listed last. */
  optionGroups?: Record<string, string[]>;
  examples: [command: string, meaning: string][];
  /** Returns the exit code. A command that can only succeed or throw returns nothing. */
  run(invocation: Invocation<Table>): Promise<number> | Promise<void>;
}

/** The commands under each heading of the help. */
export type CommandGroups = Record<string, Command[]>;

/** Gives `run` the types of the command's own options. */
export function defineCommand<const Table extends OptionTable>(command: Command<Table>): Command {
  return command as unknown as Command;
}

/** Finds the first word that names a command. It skips an option's value, such as `list` in `--data list play`. */
export function commandIn(words: string[], commands: Command[]): Command | undefined {
  const takesValue = (word = ''): boolean =>
    word.startsWith('--') && commands.some(({ options }) => options[word.slice(2)]?.type === 'string');
  return words.flatMap((word, index) =>
    takesValue(words[index - 1]) ? [] : commands.filter(({ name }) => name === word),
  )[0];
}

export function usage({ name, operands }: Command): string {
  return ['hangman', name, operands?.usage, '[options]'].filter(Boolean).join(' ');
}

export const EXIT = {
  done: 0,
  no: 1,
  cannotRun: 2,
  interrupted: 130,
  pipeClosed: 141,
} as const;
