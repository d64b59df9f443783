import { expect, test } from 'vitest';
import { parsePuzzle } from '../../src/core/rules.ts';
import { simplify } from '../../src/core/simplify.ts';

test.each([
  ['Café Łódź', 'CAFE LODZ'],
  ['Cafe\u0301', 'CAFE'],
  ['Straße', 'STRASSE'],
  ['Ærø', 'AERO'],
  ['Diyarbakır', 'DIYARBAKIR'],
  ['“Who’s there?!”', 'WHOS THERE'],
  ['St. Paul (city)', 'ST PAUL CITY'],
  ['AC/DC – live', 'AC DC LIVE'],
  ['R&B', 'R AND B'],
])('%s simplifies to %s', (text, puzzle) => {
  expect(parsePuzzle(simplify(text)).value).toBe(puzzle);
});

test.each(['R2D2', 'C++', 'Москва', 'Ελλάδα', '東京', 'Henry Ⅷ'])('%s is left as it is, to be refused', (text) => {
  expect(simplify(text)).toBe(text);
  expect(parsePuzzle(text).value).toBeUndefined();
});
