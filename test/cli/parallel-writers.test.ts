import { mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, nthPuzzle, setWith, THREE } from '../support/folders.ts';
import { hangman, listed } from '../support/hangman.ts';

const THIRTY = Array.from({ length: 30 }, (_, index) => `NEW ${nthPuzzle(index)}`);

test.each([
  ["as the first change to the user's folder", () => folderWith()],
  ['when they all meet a stale lock', () => withStaleLock(setWith(THREE))],
])('30 parallel adds leave 30 new records %s', async (_, make) => {
  const folder = make();
  const before = await listed(folder);
  const results = await Promise.all(THIRTY.map((puzzle) => hangman(folder, ['add', puzzle, '3'])));
  expect(results.filter(({ exitCode }) => exitCode !== 0).map(({ stderr }) => stderr)).toEqual([]);
  expect((await listed(folder)).sort()).toEqual([...before, ...THIRTY].sort());
});

function withStaleLock(folder) {
  mkdirSync(join(folder, '.hangman.lock'));
  utimesSync(join(folder, '.hangman.lock'), 0, 0);
  return folder;
}
