import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { dailyNumber, dayNumber, shareText } from '../../../src/core/play/daily.ts';

const dateAfter = (days) => new Date(days * 86_400_000).toISOString().slice(0, 10);

test('days are counted as the calendar counts them', () => {
  fc.assert(
    fc.property(fc.integer({ min: -700_000, max: 2_900_000 }), (days) => {
      expect(dayNumber(dateAfter(days)) - dayNumber('1970-01-01')).toBe(days);
    }),
  );
});

test('any 1,000 days in a row play 1,000 different puzzles', () => {
  expect(new Set(Array.from({ length: 1000 }, (_, days) => dailyNumber(dateAfter(20_800 + days)))).size).toBe(1000);
});

test('these dates have these puzzles, in every release', () => {
  expect(['2026-12-25', '2026-12-26', '2028-02-29', '2100-01-01'].map(dailyNumber)).toMatchInlineSnapshot(`
    [
      253,
      756,
      632,
      412,
    ]
  `);
});

test('the share text tells each move, and no letter', () => {
  expect(shareText(hangman, '2027-01-01', startHangman({ phrase: 'OWL' }), ['Z', 'HINT', 'W', 'SOLVE OWL'])).toBe(
    'hangman 2027-01-01: won, 2 misses\n✗ ? ✓ ✓',
  );
});
