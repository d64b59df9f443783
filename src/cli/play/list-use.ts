// How a list was played: recorded in the history, and read again by the menu.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ListUse } from '../../core/history/list-use.ts';

/** The options that belong to a list, and not to the player or the terminal. */
const REMEMBERED = ['language', 'speak', 'clue', 'level', 'rounds', 'misses', 'figure'];

export function listUseOf(file: string, reading: string[], typed: object): ListUse {
  const given = Object.entries(typed).filter(([name, value]) => REMEMBERED.includes(name) && value);
  return { file: resolve(file), stamp: stampOf(file), reading, options: Object.fromEntries(given) };
}

/** Returns undefined if the file has gone. If it has changed, the options that depend on its text are dropped. */
export function stillValid(use: ListUse): ListUse | undefined {
  const stamp = stampOf(use.file);
  if (stamp === '') return undefined;
  const { clue: _, ...options } = use.options;
  return stamp === use.stamp ? use : { file: use.file, stamp, reading: [], options };
}

/** The arguments that give the list's options again. `without` names those that the command does not take. */
export function argsOf({ reading, options }: ListUse, without: string[]): string[] {
  const given = REMEMBERED.filter((name) => options[name] && !without.includes(name));
  const asArgs = (name: string, value = String(options[name])): string[] => {
    if (options[name] === true) return [`--${name}`];
    return value.startsWith('-') ? [`--${name}=${value}`] : [`--${name}`, value];
  };
  return [...reading, ...given.flatMap((name) => asArgs(name))];
}

function stampOf(file: string): string {
  try {
    const { size, mtimeMs } = statSync(file);
    return `${size} ${mtimeMs}`;
  } catch {
    return '';
  }
}
