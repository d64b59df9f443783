// Each history is as the commit in its name stored it. If one no longer opens, write a migration; do not change the file.
import { expect, test } from 'vitest';
import { folderWith, read } from '../support/folders.ts';
import { events, hangman, POSIX, personalFolder } from '../support/hangman.ts';
import { playing } from '../support/terminal.ts';

const withHistoryOf = (commit) =>
  folderWith({
    [`${personalFolder('.')}/history.jsonl`]: read('test/promises', `history-${commit}.jsonl`),
    'week.txt': 'friend\nwe’re\n',
  });

test.runIf(POSIX)('the first format is counted, and its games are shown and resumed', async () => {
  const folder = withHistoryOf('0d70e6b');
  const { stdout, stderr } = await hangman(folder, 'stats --json');
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    { hangman: { played: 1, won: 1, streak: 1 }, hiddenWords: { played: 1, won: 0, meanScore: 0 } },
    '',
  ]);
  await (await playing(folder, 'play --date 2026-12-25')).sees('won, 1 miss');
  await (await playing(folder, 'play --plain')).type('resume', 'Word 1: A, Ñ, blank. 5 misses left.');
  await (await playing(folder, 'hidden-words --plain')).type('resume', /Seed 5, 1 miss, 1 hint[\s\S]*Wrong: CHAD/);
});

test.runIf(POSIX)('practice, a language and a limit of misses are all kept', async () => {
  const folder = withHistoryOf('b682103');
  const { stdout, stderr } = await hangman(folder, 'stats --json');
  expect([JSON.parse(stdout).hangman, stderr]).toMatchObject([{ played: 3, won: 1, streak: 1 }, '']);
  expect((await events(folder, 'play --missed', 'new\ngiveup\n')).at(-1).missed).toEqual(['FRIEND', 'CROCODILE']);
  await (await playing(folder, 'play --resume --plain')).sees('Word 1: blank, Ñ, blank. 9 misses left.');
});

test.runIf(POSIX)('players and their spellings are kept, and a word that they have seen is asked first', async () => {
  const folder = withHistoryOf('653d62f');
  const json = async (args) => JSON.parse((await hangman(folder, `${args} --json`)).stdout);
  expect([(await json('stats')).hangman.played, (await json('stats --player Sam')).hangman.played]).toEqual([1, 3]);
  expect((await json('list week.txt --progress')).map(({ players }) => players.Sam)).toMatchObject([
    { state: 'learning', games: 2, lastPlayed: '2026-01-05', slips: ['freind'] },
    { state: 'learning', games: 1, slips: [] },
  ]);
  await (await playing(folder, 'play week.txt --practice --player Sam')).sees('It starts with F');
  await (await playing(folder, 'play --resume --player Sam --plain')).sees('Word 1: blank, Ñ, blank.');
});
