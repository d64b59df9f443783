import { expect, test } from 'vitest';
import { folderWith } from '../../support/folders.ts';
import { hangman, jsonLines, start } from '../../support/hangman.ts';

const board = (fields) => ({
  number: null,
  clue: null,
  mask: 'UMBRE__A',
  guessed: 'UMBREA',
  status: 'playing',
  ...fields,
});
const lines = (...events) => events.map((event) => `${JSON.stringify(event)}\r\n`).join('');

test('wired to play --json, the bot plays the game and then quits', async () => {
  const [game, bot] = [start(folderWith(), 'play --json --answer umbrella'), start(folderWith(), 'bot')];
  game.stdout.pipe(bot.stdin);
  bot.stdout.pipe(game.stdin);
  expect(jsonLines((await game).stdout).at(-1)).toMatchObject({ event: 'end', won: 1, rejected: 0 });
  expect((await bot).exitCode).toBe(0);
});

test.each([
  ['asks play for the next round', 5, 1, 'L\nnew\n'],
  ['quits after the last round', 5, 2, 'L\nquit\n'],
  ['lets the arena deal', null, 1, 'L\n'],
])('the bot %s', async (_, number, round, moves) => {
  const input = lines(
    { event: 'start', round, rounds: 2, board: board({ number }) },
    { event: 'hit', board: board({ number, status: 'won' }) },
  );
  expect(await hangman(folderWith(), 'bot', input)).toMatchObject({ exitCode: 0, stdout: moves });
});

test.each(['hello', '{"event":"start","board":{"mask":"___","rows":[]}}'])('the line %s is exit 2', async (line) => {
  const { exitCode, stderr } = await hangman(folderWith(), 'bot', `\n${line}\n`);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('line 2 is not an event')]);
});

test('the bot plays a board in English, and says why it cannot play one in another language', async () => {
  const play = (language) => hangman(folderWith(), 'bot', lines({ event: 'start', board: board({ language }) }));
  const [english, spanish] = await Promise.all([play('en'), play('es')]);
  expect(english).toMatchObject({ exitCode: 0, stdout: 'L\n' });
  expect(spanish).toMatchObject({ exitCode: 2, stdout: '', stderr: expect.stringMatching(/only English.* Spanish/) });
});
