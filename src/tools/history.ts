import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import * as z from 'zod/mini';
import { CannotRun } from '../core/errors.ts';
import { type SavedGame, savedGameSchema } from '../core/history/saved-games.ts';
import { parseJsonLine, readJsonLinesFile } from './files/json-lines.ts';
import { findUserFolder, NO_HOME } from './files/paths.ts';

export function historyPath(): string {
  const folder = findUserFolder();
  if (!folder) throw new CannotRun(NO_HOME);
  return join(folder, 'history.jsonl');
}

/** Reads every player's games in the order saved. A line that is damaged, or in a later release's format, is counted as skipped. */
export function readHistory(): { games: SavedGame[]; skipped: number } {
  const lines = legacyHookDecode(readJsonLinesFile(historyPath()))
    .split('\n')
    .filter((line) => line.trim());
  // Compiled, the schema checks ten thousand games several times faster.
  const schema = z.compile(savedGameSchema);
  const games = lines.map(parseJsonLine).filter((value) => z.validate(schema, value));
  return { games, skipped: lines.length - games.length };
}
