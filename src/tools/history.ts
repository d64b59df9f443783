import { appendFileSync, closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod/mini';
import { type SavedGame, savedGameSchema } from '../core/history/saved-games.ts';
import { errorCode, fileError } from './files/file-errors.ts';
import { parseJsonLine } from './files/json-lines.ts';
import { createFolder } from './files/paths.ts';
import { userFolder } from './files/user-folder.ts';

export function historyPath(): string {
  return join(userFolder(), 'history.jsonl');
}

/** Reads the games in the order saved. A line that is damaged, or in a later release's format, is counted as skipped. */
export function readHistory(path: string): { games: SavedGame[]; skipped: number } {
  const lines = readText(path)
    .split('\n')
    .filter((line) => line.trim());
  // Compiled, the schema checks ten thousand games several times faster.
  const schema = z.compile(savedGameSchema);
  const games = lines.map(parseJsonLine).filter((value) => z.validate(schema, value));
  return { games, skipped: lines.length - games.length };
}

function readText(path: string): string {
  try {
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return '';
    throw fileError(error, 'read', path);
  }
}

/** Appends a line in one write, so two terminals need no lock. It is synchronous, so it works while the process exits. */
export function appendToHistory(path: string, game: SavedGame): void {
  try {
    createFolder(dirname(path));
    const file = openSync(path, 'a+');
    try {
      appendFileSync(file, `${endsMidLine(file) ? '\n' : ''}${JSON.stringify(game)}\n`);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw fileError(error, 'write', path);
  }
}

/** Tells whether a crash cut the last line short. The next line must then start with a line break. */
function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last.toString() !== '\n';
}
