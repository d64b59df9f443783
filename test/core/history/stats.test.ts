import { expect, test } from 'vitest';
import { dailyProgress, findLastLeft } from '../../../src/core/history/saved-games.ts';
import { statsOf, winsByClue } from '../../../src/core/history/stats.ts';

const game = (outcome, rest) => ({ outcome, misses: 0, on: '2027-01-01', deal: {}, ...rest });
const daily = (date, outcome = 'won', on = date) => game(outcome, { daily: date, on });

test('only finished games count, and only a loss ends a streak', () => {
  const games = ['won', 'won', 'left', 'won', 'lost', 'won', 'passed', 'won'].map((outcome, misses) =>
    game(outcome, { misses }),
  );
  expect(statsOf(games, '2027-01-01')).toEqual({
    played: 6,
    won: 5,
    streak: 2,
    bestStreak: 3,
    dailyStreak: 0,
    winsByMisses: [1, 1, 0, 1, 0, 2],
  });
});

test.each([
  ['up to today', [daily('2026-12-31'), daily('2027-01-01')], 2],
  ['up to yesterday', [daily('2026-12-30'), daily('2026-12-31')], 2],
  ['that stopped before yesterday', [daily('2026-12-30')], 0],
  ['with a gap', [daily('2026-12-30'), daily('2027-01-01')], 1],
  ['with a day made up later', [daily('2026-12-31', 'won', '2027-01-01'), daily('2027-01-01')], 1],
  ['that was lost today', [daily('2026-12-31'), daily('2027-01-01', 'lost')], 0],
  ['that was lost and then won in another terminal', [daily('2026-12-31', 'lost'), daily('2026-12-31')], 0],
])('a daily streak %s', (_, games, days) => {
  expect(statsOf(games, '2027-01-01').dailyStreak).toBe(days);
});

test('wins are counted by clue, the most played first', () => {
  const games = [
    ['won', 'A'],
    ['won', 'B'],
    ['lost', 'B'],
    ['won', null],
    ['left', 'C'],
  ];
  expect(winsByClue(games.map(([outcome, category]) => game(outcome, { deal: { category } })))).toEqual([
    { clue: 'B', played: 2, won: 1 },
    { clue: 'A', played: 1, won: 1 },
  ]);
});

test('the game last left can be resumed until its answer has been shown', () => {
  const left = game('left', { deal: { number: 1, category: 'A' } });
  expect(findLastLeft([game('left'), left, game('passed', { deal: { number: 2, category: 'A' } })])).toBe(left);
  expect(findLastLeft([game('left'), left, game('passed', { deal: { number: 1, category: 'A' } })])).toBeUndefined();
});

test("a day's first result stands", () => {
  const games = [daily('2027-01-01', 'left'), daily('2027-01-01', 'lost'), daily('2027-01-01', 'left')];
  expect(dailyProgress(games, '2027-01-01')).toBe(games[1]);
});
