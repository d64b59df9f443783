import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith, read } from './folders.ts';
import { jsonLines, personalFolder } from './hangman.ts';

export const historyOf = (folder) => join(personalFolder(folder), 'history.jsonl');
export const saved = (folder) => jsonLines(read(personalFolder(folder), 'history.jsonl'));

/** A line of the history. By default it is a game that was won long ago. */
export function line(phrase, rest) {
  const deal = { number: 1, phrase, clue: null, category: null, ...rest?.deal };
  const game = { version: 1, game: 'hangman', on: '2026-01-05', moves: [], outcome: 'won', misses: 0 };
  return JSON.stringify({ ...game, ...rest, deal });
}

/** Makes a folder with the list week.txt, and a history in its home. */
export function withHistory(lines, list = 'because\nfriend\nsaid\n') {
  const folder = folderWith({ 'week.txt': list });
  mkdirSync(personalFolder(folder), { recursive: true });
  writeFileSync(historyOf(folder), lines.map((text) => `${text}\n`).join(''));
  return folder;
}
