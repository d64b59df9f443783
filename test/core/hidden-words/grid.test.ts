import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridMaker } from '../../../src/core/hidden-words/grid.ts';
import { atlas } from '../../support/games.ts';

const seed = fc.nat(2 ** 32 - 1);

function expectLegal(word, { column, rows }) {
  const left = Math.min(...rows.map(({ start }) => start));
  const right = 35 - Math.max(...rows.map(({ country, start }) => start + country.name.length));
  expect(rows.map(({ country, start }) => country.name[column - start]).join('')).toBe(word);
  expect(new Set(rows.map(({ country }) => country)).size).toBe(word.length);
  expect(Math.min(left, right)).toBeGreaterThanOrEqual(0);
  expect(Math.abs(left - right)).toBeLessThanOrEqual(1);
}

test('every word is laid out legally, spelt down the column and centred', () => {
  fc.assert(
    fc.property(seed, (start) => {
      for (const [at, word] of atlas.words.entries()) expectLegal(word, gridMaker(atlas, { word })(start + at));
    }),
    { numRuns: 5 },
  );
});

test('every easy word is laid out legally with the easy countries, and none of those is rare', () => {
  const grids = atlas.easy.words.flatMap((word, at) => {
    const gridFor = gridMaker(atlas, { word, level: 'easy' });
    return Array.from({ length: 10 }, (_, game) => gridFor(10 * at + game));
  });
  for (const grid of grids) expectLegal(grid.word, grid);
  const names = grids.flatMap(({ rows }) => rows.map(({ country }) => country.name));
  const counts = atlas.easy.weights.map(([name]) => names.filter((other) => other === name).length);
  expect(counts).toHaveLength(60);
  expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(2);
});

test('a word that needs every country with a rare letter is laid out from any seed', () => {
  fc.assert(
    fc.property(seed, fc.constantFrom('MELOCBGUXX', 'ATIRQQQQXX'), (start, word) => {
      expectLegal(word, gridMaker(atlas, { word })(start));
    }),
  );
});

test('countries turn up about equally often, at any occurrence of the letter, and the column varies', () => {
  const gridFor = gridMaker(atlas, {});
  const grids = Array.from({ length: 5000 }, (_, start) => gridFor(start));
  const rows = grids.flatMap(({ rows, column }) => rows.map(({ country, start }) => [country.name, column - start]));
  const counts = atlas.countries.map(({ name }) => rows.filter(([other]) => other === name).length);
  expect(Math.max(...counts) / Math.min(...counts)).toBeLessThan(1.7);
  expect(new Set(rows.filter(([name]) => name === 'CANADA').map(([, at]) => at)).size).toBe(6);
  expect(new Set(grids.map(({ column }) => column)).size).toBeGreaterThan(8);
});
