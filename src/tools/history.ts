import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod/mini';
import { CannotRun } from '../core/errors.ts';
import { type SavedGame, savedGameSchema } from '../core/history/saved-games.ts';
import { attempt, errorCode, fileError } from './files/file-errors.ts';
import { appendJsonLine, parseJsonLine } from './files/json-lines.ts';
import { userFolder } from './files/paths.ts';

/** This holds over half a million lines, and is well under the longest text that Node can hold. */
const MOST_MEBIBYTES = 256;

export function historyPath(): string {
  return join(userFolder(), 'history.jsonl');
}

/** Reads every player's games in the order saved. A line that is damaged, or in a later release's format, is counted as skipped. */
export function readHistory(): { games: SavedGame[]; skipped: number } {
  const lines = readText(historyPath())
    .split('\n')
    .filter((line) => line.trim());
  // Compiled, the schema checks ten thousand games several times faster.
  const schema = z.compile(savedGameSchema);
  const games = lines.map(parseJsonLine).filter((value) => z.validate(schema, value));
  return { games, skipped: lines.length - games.length };
}

function readText(path: string): string {
  try {
    if (statSync(path).size <= MOST_MEBIBYTES * 2 ** 20) return legacyHookDecode(readFileSync(path));
  } catch (error) {
    if (errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR') return '';
    throw fileError(error, 'read', path);
  }
  throw new CannotRun(`${path} is over the limit of ${MOST_MEBIBYTES} MiB; move its oldest lines to another file`);
}

/** Lines are written as UTF-8. In a file that an editor has saved as UTF-16, they could never be read. */
export function appendToHistory(game: SavedGame): void {
  const path = historyPath();
  if (existsSync(path) && attempt('write', path, () => isUtf16(path)))
    throw new CannotRun(`cannot add to ${path}, because it is UTF-16; save it as UTF-8`);
  appendJsonLine(path, game);
}

function isUtf16(path: string): boolean {
  const [file, start] = [openSync(path, 'r'), Buffer.alloc(2)];
  try {
    readSync(file, start);
    return getBOMEncoding(start) !== null;
  } finally {
    closeSync(file);
  }
}
