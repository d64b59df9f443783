import { cpSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { folderWith } from '../../support/folders.ts';
import { atlas } from '../../support/games.ts';
import { BINARY, events, hangman, isolated, POSIX } from '../../support/hangman.ts';
import { playing } from '../../support/terminal.ts';

const GAME = 'hidden-words --seed 7';
const finalBoard = async () => (await events(folderWith(), GAME, 'giveup\n'))[1].board;

test.each([
  ['naming countries', ({ rows }) => rows.map(({ row, mask }) => (row % 2 ? `${row} ${mask}` : mask).toLowerCase())],
  ['single letters', ({ answer }) => [...answer].map((letter, index) => `${index + 1} ${letter}`)],
  ['solve', ({ answer }) => ['solve wrong', `solve ${answer}`]],
  ['hints alone', ({ rows }) => rows.flatMap(({ row }) => Array(3).fill(`hint ${row}`))],
])('a game is won by %s', async (_, moves) => {
  const result = await hangman(folderWith(), `${GAME} --expect win`, moves(await finalBoard()).join('\n'));
  expect(result).toMatchObject({ exitCode: 0, stdout: expect.stringContaining('You won!') });
});

test('the JSON board has exactly these fields', async () => {
  const [start, flag] = await events(folderWith(), GAME, 'flag 1\n');
  const row = {
    row: expect.any(Number),
    start: expect.any(Number),
    mask: expect.stringMatching(/^[_ -]+$/),
    flag: expect.any(String),
    hints: [],
  };
  const board = {
    seed: 7,
    column: expect.any(Number),
    mask: '________',
    rows: Array(8).fill(row),
    misses: 0,
    hintsUsed: 0,
    score: 100,
    wrong: [],
    status: 'playing',
  };
  expect(start).toEqual({ event: 'start', protocol: 1, game: 'hidden-words', board });
  expect(flag).toEqual({ event: 'flag', board });
});

test('new plays the next seed, and goes round after the last', async () => {
  const folder = folderWith();
  const [, next] = await events(folder, 'hidden-words --length 9 --seed 4294967295', 'new\n');
  expect(next).toEqual((await events(folder, 'hidden-words --length 9 --seed 0'))[0]);
  expect(next.board.rows).toHaveLength(9);
});

test('--level easy deals only easy countries and words, also after new, and every board names the level', async () => {
  const [countries, words] = ['countries', 'words'].map((kind) =>
    readFileSync(`data/hidden-words/easy-${kind}.txt`, 'utf8').split('\n'),
  );
  const replies = await events(folderWith(), `${GAME} --level easy --length 9`, 'giveup\nnew\n'.repeat(20));
  const boards = replies.filter(({ event }) => event === 'giveup').map(({ board }) => board);
  expect(boards.map(({ seed, level, answer }) => [seed, level, answer.length])).toEqual(
    Array.from({ length: 20 }, (_, game) => [7 + game, 'easy', 9]),
  );
  expect(words).toEqual(expect.arrayContaining(boards.map(({ answer }) => answer)));
  expect(countries).toEqual(expect.arrayContaining(boards.flatMap(({ rows }) => rows.map(({ mask }) => mask))));
});

test('in an easy game, the seed is shown with its level, and any country can be guessed', async () => {
  const { stdout } = await hangman(folderWith(), `${GAME} --level easy`, 'tuvalu\n');
  expect(stdout).toMatch(/No row is TUVALU[\s\S]*Seed 7 \(easy\), 1 miss/);
});

test.runIf(POSIX)('a resumed game keeps its level, whatever the level of the command', async () => {
  const folder = folderWith();
  const [, { board }] = await events(folder, `${GAME} --level easy`, 'giveup');
  let game = await playing(folder, `${GAME} --level easy`);
  await game.type('hint 1', 'Row 1 is in');
  await game.quit();
  game = await playing(folder, 'hidden-words --resume');
  await game.sees(/Seed 7 \(easy\), 0 misses, 1 hint/);
  await game.type(`solve ${board.answer}`, 'You won!');
  await game.quit();
});

test('a game with no seed shows one that replays it', async () => {
  const { stdout } = await hangman(folderWith(), 'hidden-words', 'giveup\n');
  expect((await hangman(folderWith(), `hidden-words --seed ${/Seed (\d+)/.exec(stdout)[1]}`, 'giveup\n')).stdout).toBe(
    stdout,
  );
});

test('piped, descriptions are printed once a game and on request', async () => {
  const { rows } = await finalBoard();
  const { stdout } = await hangman(folderWith(), GAME, 'hint 1\n1 q\nflag 2\nhelp\nchad\n');
  expect(rows.slice(0, 3).map(({ flag }) => stdout.split(flag).length - 1)).toEqual([1, 2, 1]);
});

test("the game's own wording holds no word that it could be hiding, but for the one that help needs", async () => {
  const moves = `help\nsolve\nsolve x\nsolve x\nx\nzzzzzz\njapn\nengland\nkorea\n2 peru\nhint\n99 x\nflag 1\n1 q\n${'hint 1\n'.repeat(4)}1 q\n${'x'.repeat(5000)}\nnew\n`;
  for (const format of ['', ' --json', ' --plain']) {
    const { stdout } = await hangman(folderWith(), `${GAME} --word platypus${format}`, moves);
    expect(atlas.words.filter((word) => stdout.toUpperCase().includes(word))).toEqual(
      format === ' --json' ? [] : ['HORIZONTAL'],
    );
  }
});

test.each([
  ['3', '\x1b[38;2;'],
  ['2', '\x1b[38;5;'],
])('with FORCE_COLOR=%s the flags are pictures', async (level, sequence) => {
  const { stdout } = await hangman(folderWith(), GAME, '', { env: { FORCE_COLOR: level } });
  expect(stdout).toContain(sequence);
  expect(stdout).not.toMatch(/a black trapezoid|\[c|_G/);
});

test('--word hides that word, for one game', async () => {
  const replies = await events(folderWith(), 'hidden-words --word Platypus', 'new\nsolve platypus\n');
  expect(replies.slice(1, 3)).toMatchObject([
    { reason: 'no-more-games' },
    { board: { answer: 'PLATYPUS', status: 'won' } },
  ]);
});

test.each([
  ['--word short', '8 to 10 letters'],
  ['--word straßenbau', '"ß"'],
  ['--word xxxtreme', 'only 2 have the letter X'],
  ['--word xxtremes --level easy', 'only 1 has the letter X at this level'],
  ['--level easy --daily', '--daily and --level'],
  ['--level easy --date 2026-12-25', '--date and --level'],
  ['--level easy --resume', 'level and resume'],
  ['--level hard', 'easy'],
  ['--word platypus --length 9', '--length'],
  ['--length 7', 'from 8 to 10'],
  ['--seed 4294967296', 'from 0 to 4294967295'],
  ['--seed 1.5', 'whole number'],
])('%s is refused with the reason', async (options, reason) => {
  const result = await hangman(folderWith(), `hidden-words ${options}`);
  expect(result).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringContaining(reason) });
});

test('the other commands run without the countries, words and flags', async () => {
  const folder = folderWith();
  for (const name of ['hangman.cjs', 'program.cjs']) cpSync(join(dirname(BINARY), name), join(folder, name));
  const args = ['hangman.cjs', 'play', '--puzzle', '1', '--expect', 'loss'];
  expect((await execa(process.execPath, args, isolated(folder, { input: 'giveup' }))).exitCode).toBe(0);
});
