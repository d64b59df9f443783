import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceOfSplit, winInterval } from '../../../src/core/arena/score.ts';

test.each([
  [1, 2, '0.0945', '0.9055'],
  [0, 20, '0.0000', '0.1611'],
  [81, 263, '0.2553', '0.3662'],
])('%i wins in %i have the Wilson interval %s to %s', (won, played, ...interval) => {
  expect(winInterval(won, played).map((bound) => bound.toFixed(4))).toEqual(interval);
});

test('an interval lies between 0 and 1, and holds the rate', () => {
  fc.assert(
    fc.property(fc.nat(300), fc.constantFrom(0, 1, 7, 300), fc.boolean(), (some, others, swap) => {
      fc.pre(some + others > 0);
      const won = swap ? some : others;
      const [low, high] = winInterval(won, some + others);
      const figures = [0, low, won / (some + others), high, 1];
      expect(figures).toEqual(figures.toSorted((one, other) => one - other));
    }),
  );
});

test.each([
  [0, 0, 1],
  [4, 4, 1],
  [0, 5, 2 / 32],
  [9, 1, 22 / 1024],
])('a fair coin splits at least %i to %i with the chance %f', (one, other, chance) => {
  expect(chanceOfSplit(one, other)).toBeCloseTo(chance, 10);
});

test('thousands of games do not underflow, and agree with the normal curve', () => {
  expect(chanceOfSplit(5099, 4901)).toBeCloseTo(0.0488, 3);
});
