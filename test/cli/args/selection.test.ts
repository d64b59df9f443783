import { expect, test } from 'vitest';
import { entries, folderWith, setWith, THREE } from '../../support/folders.ts';
import { events, hangman, jsonLines } from '../../support/hangman.ts';

const starts = (replies) => replies.filter(({ event }) => event === 'start');
const numbers = (replies) => starts(replies).map(({ board }) => board.number);

test('a selection plays each puzzle once in file order, saves nothing, and ends with what was missed', async () => {
  const folder = setWith(THREE);
  const replies = await events(folder, 'play --rounds all', 'giveup\nnew\nsolve big ben\nnew\nsolve x\nnew\n');
  expect(starts(replies).map(({ round, rounds, seed, board }) => [round, rounds, seed, board.number])).toEqual([
    [1, 3, undefined, 1],
    [2, 3, undefined, 2],
    [3, 3, undefined, 3],
  ]);
  expect(replies.slice(-2)).toMatchObject([
    { reason: 'no-more-games' },
    { won: 1, lost: 2, missed: ['OWL', 'ROBIN HOOD'] },
  ]);
  expect(entries(folder)).toEqual(['HMPuzz.dat']);
});

test('a clue, a level and a count combine', async () => {
  const folder = folderWith();
  const listed = JSON.parse((await hangman(folder, 'list --json --clue place --level hard')).stdout);
  expect(numbers(await events(folder, 'play --clue place --level hard --rounds 3', 'new\n'.repeat(5)))).toEqual(
    listed.slice(0, 3).map(({ number }) => number),
  );
});

test('a seed gives this order in every release, and a shuffle shows the seed that repeats it', async () => {
  const play = (args) => events(folderWith(), `play --rounds 4 ${args}`, 'new\n'.repeat(3));
  expect(numbers(await play('--seed 7'))).toMatchInlineSnapshot(`
    [
      699,
      565,
      147,
      127,
    ]
  `);
  const shuffled = await play('--shuffle');
  expect(await play(`--seed ${shuffled[0].seed}`)).toEqual(shuffled);
});

test('the daily game ignores the data folder, is the only one, and ends with something to share', async () => {
  const args = 'play --date 2026-12-25';
  const replies = await events(setWith(THREE, { 'HMClues.dat': '4,Titre' }), args, 'z\ngiveup\nnew\n');
  expect(replies).toEqual(await events(folderWith(), `${args} --daily`, 'z\ngiveup\nnew\n'));
  expect(replies[1].board).not.toHaveProperty('share');
  expect(replies[3]).toMatchObject({
    reason: 'no-more-games',
    board: { date: '2026-12-25', answer: 'THE UGLY DUCKLING', share: 'hangman 2026-12-25: lost, 1 miss\n✗ ⚑' },
  });
  const [{ board }] = await events(folderWith(), 'hidden-words --date 2026-12-25');
  expect(board).toEqual({
    ...(await events(folderWith(), 'hidden-words --seed 20261225'))[0].board,
    date: '2026-12-25',
  });
});

test('--auto plays one game, or all of a selection, and reads no move', async () => {
  const ending = async (args) =>
    jsonLines((await hangman(setWith(THREE), `play --json --auto${args}`, 'giveup\n')).stdout).at(-1);
  expect(await ending(' --answer elephant')).toMatchObject({ won: 1, lost: 0, rejected: 0 });
  const [one, all] = [await ending(''), await ending(' --rounds all')];
  expect([one.won + one.lost, all.won + all.lost, all.unfinished]).toEqual([1, 3, 0]);
});

test.each([
  ['play --clue title', 'no puzzle fits --clue "title"'],
  ['play --clue bird', 'not one of the clues'],
  ['play --level tricky', 'tricky'],
  ['play --rounds 0', '--rounds'],
  ['play --seed 1 --no-shuffle', '--no-shuffle'],
  ['play --rounds 2 --puzzle 1', '--rounds and --puzzle'],
  ['play --shuffle --answer owl', '--shuffle and --answer'],
  ['play --daily HMPuzz.dat', 'a FILE and --daily'],
  ['play --date 2026-02-29', 'real date'],
  ['play --versus', 'needs a terminal'],
  ['play -', 'standard input'],
  ['hidden-words --daily --seed 1', '--daily and --seed'],
])('"%s" exits 2 and says %s', async (args, cause) => {
  expect(await hangman(setWith(THREE), args)).toMatchObject({
    exitCode: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
