import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, setWith, THREE } from '../../support/folders.ts';
import { events, hangman } from '../../support/hangman.ts';

const ALL = 'solve owl\nnew\nsolve big ben\nnew\nsolve robin hood\n';

test.each([
  ['--rounds all --expect all-won', ALL, 0, /^$/],
  ['--rounds all --expect all-won', ALL.replace('hood', 'good'), 1, /line 5: .* lost \(puzzle 3, answer ROBIN HOOD\)/],
  [
    '--rounds all --expect all-won',
    ALL.replace('solve owl\n', ''),
    1,
    /line 1: .* unfinished \(puzzle 1, answer OWL\)/,
  ],
  ['--seed 1 --clue thing --expect all-won', 'solve owl\n', 0, /^$/],
  ['--rounds all --expect win', ALL, 0, /^$/],
  ['--rounds all --expect win', 'solve owl\n', 1, /2 of 3 rounds were not played/],
  ['--rounds 2 --expect loss', 'giveup\n', 1, /1 of 2 rounds was not played/],
  ['HMPuzz.dat --expect win', 'solve owl\n', 1, /2 of 3 rounds were not played/],
  ['--seed 1 --expect loss', 'giveup\n', 0, /^$/],
  ['--pictures --expect all-won', 'giveup\n', 1, /rounds were not played/],
  ['--expect win', 'solve owl\nx\né\n', 0, /^$/],
  ['--expect win', 'solve owl\nnwe\nsolve wrong\n', 1, /line 2: "nwe" was rejected as game-over.*\n.*line 3/],
  ['--expect loss', 'solve owl # the bird\n', 1, /the game was won/],
  ['--expect all-won', ALL, 2, /needs a selection/],
  ['--answer owl --expect all-won', 'solve owl\n', 2, /needs a selection/],
  ['--no-save', 'o\nexpect mask o__\n', 0, /^$/],
  ['--no-save', 'z\nexpect misses 0\n', 1, /^hangman: line 2: expected misses 0, got 1 \(puzzle 1, answer OWL\)\n$/],
  ['--puzzle Owl --expect win', 'solve owl\nnew\nsolve big ben\n', 0, /^$/],
  ['--puzzle robin --expect win', '', 2, /no puzzle "robin"; the nearest is puzzle \d/],
  ['--puzzle 1.5', '', 2, /whole number/],
])('play %s with %j exits %i', async (options, moves, exitCode, stderr) => {
  expect(await hangman(setWith(THREE), `play ${options}`, moves)).toMatchObject({
    exitCode,
    stderr: expect.stringMatching(stderr),
  });
});

test('an expect line is answered by the board or by a rejection, in hidden words too', async () => {
  const replies = await events(folderWith(), 'hidden-words --seed 7', 'hint 1\nexpect score 95\nexpect score 100\n');
  expect(replies.slice(2)).toMatchObject([
    { event: 'board', board: { score: 95 } },
    { event: 'rejected', line: 3, reason: 'not-as-expected', message: 'expected score 100, got 95' },
    { event: 'end', rejected: 1 },
  ]);
});

const PARTLY_BAD = '"OWL",3\n"ROME",2\n"R2D2",3\n"YAK",3\n';

test.each([
  ['play --rounds all --expect loss', PARTLY_BAD, 2],
  ['play --rounds 3 --expect loss', PARTLY_BAD, 2],
  ['play --rounds 2 --seed 1 --expect loss', PARTLY_BAD, 2],
  ['play --rounds 2 --expect loss', PARTLY_BAD, 0],
  ['play --clue thing --expect loss', PARTLY_BAD, 2],
  ['play --clue place --expect loss', '"ROME",2\n"R2D2",3\n"LIMA",2\n', 0],
  ['play --clue place --expect loss', '"ROME",2\n"OSLO"\n"LIMA",2\n', 2],
  ['play --rounds all --expect loss', '<<<<<<< a\n"OWL",3\n=======\n"YAK",3\n>>>>>>> b\n', 2],
  ['play --puzzle 1 --expect loss', PARTLY_BAD, 0],
  ['play --rounds all', PARTLY_BAD, 0],
  ['play words.txt --expect loss', THREE, 2],
  ['play words.txt', THREE, 0],
  ['arena --min-win-rate 0', PARTLY_BAD, 2],
  ['arena --min-win-rate 0', THREE, 0],
  ['arena words.txt --min-win-rate 0', THREE, 2],
])('%s on %j exits %i, as a check must not leave a puzzle out', async (command, puzzles, exitCode) => {
  const folder = setWith(puzzles, { 'words.txt': 'owl\n🦉\nyak\n' });
  const result = await hangman(folder, command, 'giveup\nnew\ngiveup\n');
  expect([result.exitCode, result.stderr.includes('would leave unchecked')]).toEqual([exitCode, exitCode === 2]);
});

test.runIf(process.platform === 'linux')(
  "--missed finds a list's word whatever the shape of its apostrophe",
  async () => {
    const lost = {
      version: 1,
      game: 'hangman',
      on: '2026-12-25',
      deal: { number: 1, phrase: "DON'T", clue: null, category: null },
      moves: ['GIVEUP'],
      outcome: 'lost',
      misses: 0,
    };
    const folder = folderWith({
      'words.txt': 'owl\ndon’t\n',
      'xdg/hangman/history.jsonl': `${JSON.stringify(lost)}\n`,
    });
    const env = { XDG_DATA_HOME: join(folder, 'xdg') };
    expect(await hangman(folder, 'play words.txt --missed --expect all-won', 'solve dont\n', { env })).toMatchObject({
      exitCode: 0,
    });
  },
);
