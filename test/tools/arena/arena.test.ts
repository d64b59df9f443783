import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { eventSchema } from '../../../src/core/play/protocol.ts';
import { fakeBot, HANG, runOn, spelling } from '../../support/bots.ts';
import { playLines } from '../../support/games.ts';

const scripted = (lines) => fakeBot(() => lines.shift());
const outcomes = ({ games }) => games.map(({ status, forfeit }) => forfeit ?? status);

test('a bot is started once, reads the protocol with no number or seed, and is dealt each game', async () => {
  const bot = fakeBot(spelling('OWL'));
  expect(outcomes(await runOn(['OWL', 'COW'], bot))).toEqual(['won', 'lost']);
  expect(bot.lives).toMatchObject([{ stopped: true }]);
  const events = bot.lives[0].events.map((event) => eventSchema.parse(event));
  expect(events.map(({ event }) => event).join(' ')).toBe('start hit hit hit start hit hit miss giveup end');
  expect(events[4]).toMatchObject({ round: 2, rounds: 2, board: { number: null, mask: '___' } });
  expect(events[4]).not.toHaveProperty('seed');
  expect(events.at(-1)).toMatchObject({ won: 1, lost: 1, unfinished: 0, rejected: 0, missed: ['COW'] });
});

test.each(['hint', 'new', 'quit', 'help', 'board', 'solve', 'ab'])('%s is rejected, for free', async (move) => {
  const bot = scripted([['# thinking', '', move], 'Solve owl']);
  const { games } = await runOn(['OWL'], bot);
  expect(games).toMatchObject([{ status: 'won', misses: 0, moves: ['solve OWL'] }]);
  expect(bot.lives[0].events[1]).toMatchObject({ event: 'rejected', line: 3, board: { guessed: '' } });
  expect(bot.lives[0].events.at(-1).rejected).toBe(1);
});

test.each([
  ['exit', [undefined]],
  ['timeout', [HANG]],
  ['wasted', [...Array(10).fill('z'), ...Array(10).fill('??')]],
])('a forfeit by %s loses that game alone, and the bot starts afresh', async (forfeit, lines) => {
  const bot = scripted(['z', ...lines, 'solve cat']);
  const { games } = await runOn(['OWL', 'CAT'], bot, { timeoutMs: 20 });
  expect(games).toMatchObject([{ status: 'lost', forfeit, misses: 1, moves: ['Z', 'giveup'] }, { status: 'won' }]);
  expect(bot.lives).toMatchObject([{ stopped: true }, { stopped: true }]);
});

test('nineteen wasted moves are forgiven after each good one', async () => {
  const bot = scripted([...'owl'].flatMap((letter) => [...Array(19).fill('?'), letter]));
  expect(outcomes(await runOn(['OWL'], bot))).toEqual(['won']);
});

test('no legal move in the first three games ends the run, and one in the third does not', async () => {
  const puzzles = Array(9).fill('OWL');
  const mute = scripted([]);
  expect([(await runOn(puzzles, mute)).disqualified, mute.lives.length]).toEqual([true, 3]);
  const late = await runOn(puzzles, scripted([undefined, undefined, 'z']));
  expect([late.disqualified, late.games.length]).toEqual([false, 9]);
});

test('copies share the puzzles and give the same games, whichever of them fail first', async () => {
  const puzzles = ['OWL', 'BIRD', 'FISH', 'WOLF', 'LOW', 'COW'];
  const answer = (board) => (board.mask.length === 4 ? undefined : spelling('OWL')(board));
  for (const jobs of [1, 4, 64]) {
    const run = await runOn(puzzles, fakeBot(answer), { jobs });
    expect(outcomes(run)).toEqual(['won', 'exit', 'exit', 'exit', 'won', 'lost']);
  }
  const bot = fakeBot(spelling('OWL'));
  await runOn(puzzles, bot, { jobs: 4 });
  expect(bot.lives).toHaveLength(4);
});

test("whatever a bot sends, a game's moves replay it with no line rejected", async () => {
  const line = fc.constantFrom(...'anoxyzqjk', 'hint', 'new', 'quit', ' GiveUp', 'solve  ano', 'solve x', '\x1b[2J');
  await fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 30, size: 'max' }), async (lines) => {
      const [{ puzzle, moves, status, misses }] = (await runOn(['AÑO'], scripted(lines))).games;
      const { board, events } = playLines(hangman, startHangman({ phrase: puzzle }), moves);
      expect(board).toMatchObject({ status, misses });
      expect(events.filter((event) => ['hit', 'miss', 'giveup'].includes(event))).toHaveLength(moves.length);
    }),
  );
});

test('earlier games are not played again, and a bot with none left is not started', async () => {
  const puzzles = ['OWL', 'COW', 'LOW'];
  const { games } = await runOn(puzzles, fakeBot(spelling('OWL')));
  const [bot, idle, played] = [fakeBot(spelling('OWL')), fakeBot(spelling('OWL')), []];
  const run = await runOn(puzzles, bot, { earlierGames: [games[1]], onGame: ({ puzzle }) => played.push(puzzle) });
  expect([outcomes(run), played]).toEqual([
    ['won', 'lost', 'won'],
    ['OWL', 'LOW'],
  ]);
  expect((await runOn(puzzles, idle, { earlierGames: games })).games).toEqual(games);
  expect(idle.lives).toEqual([]);
});

test('an interruption stops the bot, and the game that it was playing is not counted', async () => {
  const controller = new AbortController();
  const bot = fakeBot((board) => {
    if (board.mask.length === 3) return 'solve owl';
    controller.abort();
    return undefined;
  });
  const played = [];
  const run = await runOn(['OWL', 'BIRD', 'OWL'], bot, {
    signal: controller.signal,
    onGame: (game) => played.push(game),
  });
  expect([outcomes(run), played.length, run.disqualified]).toEqual([['won'], 1, false]);
  expect(bot.lives).toMatchObject([{ stopped: true }]);
});

test('a game with no legal move is passed on only once the bot has made one', async () => {
  const roundsPassedOn = async (lines) => {
    const rounds = [];
    await runOn(Array(4).fill('OWL'), scripted(lines), { onGame: ({ round }) => rounds.push(round) });
    return rounds.sort();
  };
  expect(await roundsPassedOn([])).toEqual([]);
  expect(await roundsPassedOn([undefined, undefined, 'z'])).toEqual([1, 2, 3, 4]);
});

test('a bot gets the alphabet and the number of misses, and its moves are kept in the capitals of the language', async () => {
  const bot = scripted(['q', 'ı', 'i', 'solve kir']);
  const { games } = await runOn(['KİR'], bot, { rules: { language: 'tr', maxMisses: 2 } });
  expect(bot.lives[0].events[0].board).toMatchObject({ alphabet: expect.stringContaining('HIİJ'), maxMisses: 2 });
  expect(games).toMatchObject([{ status: 'won', misses: 1, wasted: 1, moves: ['I', 'İ', 'solve KİR'] }]);
});
