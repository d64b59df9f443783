import { expect, test } from 'vitest';
import { parsePuzzle } from '../../../src/core/rules.ts';
import { simplify } from '../../../src/core/text/letters.ts';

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
  ['Dr.Dre', 'DR DRE'],
  ['U.S.A.', 'USA'],
  ['J.K.Rowling', 'JK ROWLING'],
  ['Stop! Thief', 'STOP THIEF'],
  ['Wait...what', 'WAIT WHAT'],
  ['Paris(Texas)', 'PARIS TEXAS'],
  ['colo(u)r', 'COLOUR'],
  ['Paris, Texas', 'PARIS TEXAS'],
])('%s simplifies to %s', (text, puzzle) => {
  expect(parsePuzzle(simplify(text)).value).toBe(puzzle);
});

test.each(['R2D2', 'P!nk', 'C++', 'Москва', 'Ελλάδα', '東京', 'Henry Ⅷ'])(
  '%s is left as it is, to be refused',
  (text) => {
    expect(simplify(text)).toBe(text);
    expect(parsePuzzle(text).value).toBeUndefined();
  },
);

test.each(['owl,bird', 'owl:night bird', '"owl","bird"', 'café,thé', "'owl','bird'"])(
  'in %s the separator stays, to be refused',
  (text) => expect(parsePuzzle(simplify(text)).problems).toMatchObject([{ code: 'bad-character' }]),
);
