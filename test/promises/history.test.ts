// A history as a release stored it. If it no longer opens, write a migration; do not change the file.
import { expect, test } from 'vitest';
import { folderWith, read } from '../support/folders.ts';
import { hangman, POSIX, personalFolder } from '../support/hangman.ts';
import { playing } from '../support/terminal.ts';

test.runIf(POSIX)('a history in format 1 is counted, and its games are shown and resumed', async () => {
  const folder = folderWith({ [`${personalFolder('.')}/history.jsonl`]: read('test/promises', 'history-1.jsonl') });
  const { stdout, stderr } = await hangman(folder, 'stats --json');
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    { hangman: { played: 1, won: 1, streak: 1 }, hiddenWords: { played: 1, won: 0, meanScore: 0 } },
    '',
  ]);
  await (await playing(folder, 'play --date 2026-12-25')).sees('won, 1 miss');
  await (await playing(folder, 'play --plain')).type('resume', 'Word 1: A, Ñ, blank. 5 misses left.');
  await (await playing(folder, 'hidden-words --plain')).type('resume', /Seed 5, 1 miss, 1 hint[\s\S]*Wrong: CHAD/);
});
