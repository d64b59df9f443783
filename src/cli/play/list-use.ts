// How a list was played: recorded in the history, and read again by the menu.
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { ListUse } from '../../core/history/saved-games.ts';
import { unlessItFails } from '../../tools/files/file-errors.ts';

/** The options that belong to a list, and not to the player or the terminal. */
export const REMEMBERED = ['language', 'speak', 'clue', 'level', 'rounds', 'misses', 'figure'];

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

function stampOf(file: string): string {
  const stats = unlessItFails(() => statSync(file));
  return stats ? `${stats.size} ${stats.mtimeMs}` : '';
}
