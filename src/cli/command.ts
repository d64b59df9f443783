import type { InferredOptionTypes, Options } from 'yargs';
import type { Paint } from './colour.ts';

type OptionTable = Record<string, Options>;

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
  examples: [command: string, meaning: string][];
  /** Returns the exit code. */
  run(invocation: Invocation<Table>): Promise<number>;
}

/** Gives `run` the types of the command's own options. */
export function defineCommand<const Table extends OptionTable>(command: Command<Table>): Command {
  return command as unknown as Command;
}
