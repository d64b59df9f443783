// Seeded games are a promise to every script that uses one. If a test here fails, change the code back, not the test.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { gridMaker } from '../../../src/core/hidden-words/grid.ts';
import { atlas } from '../../support/games.ts';

const describe = ({ word, column, rows }) =>
  `${word} at ${column}: ${rows.map(({ country, start }) => `${start} ${country.name}`).join(', ')}`;
const digest = (lines) => createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 16);

test('these seeds give these games', () => {
  expect(describe(gridMaker(atlas, {})(0))).toMatchInlineSnapshot(
    `"GEOMETRY at 17: 15 TOGO, 8 SOUTH KOREA, 12 SOLOMON ISLANDS, 15 GAMBIA, 15 VIETNAM, 17 TANZANIA, 12 BULGARIA, 16 MYANMAR"`,
  );
  expect(describe(gridMaker(atlas, {})(7))).toMatchInlineSnapshot(
    `"SWIMSUIT at 15: 13 KOSOVO, 13 KUWAIT, 11 PHILIPPINES, 11 SOLOMON ISLANDS, 15 SUDAN, 8 SAINT LUCIA, 14 SINGAPORE, 15 TAJIKISTAN"`,
  );
  expect(describe(gridMaker(atlas, { length: 10 })(2 ** 32 - 1))).toMatchInlineSnapshot(
    `"TRANSLATOR at 17: 14 SOUTH AFRICA, 8 EAST TIMOR, 13 LIBYA, 15 KENYA, 17 SOMALIA, 11 SENEGAL, 14 SUDAN, 17 TUVALU, 13 ETHIOPIA, 11 COSTA RICA"`,
  );
  expect(describe(gridMaker(atlas, { word: 'platypus' })(1))).toMatchInlineSnapshot(
    `"PLATYPUS at 15: 12 EGYPT, 13 MALI, 11 KENYA, 13 NETHERLANDS, 10 TURKIYE, 10 PHILIPPINES, 14 GUYANA, 15 SLOVAKIA"`,
  );
});

test('these easy seeds give these games', () => {
  const gridFor = gridMaker(atlas, { level: 'easy' });
  expect(describe(gridFor(0))).toMatchInlineSnapshot(
    `"FOOTPRINT at 16: 9 SOUTH AFRICA, 15 SOUTH KOREA, 15 PORTUGAL, 13 UNITED KINGDOM, 13 EGYPT, 15 ARGENTINA, 12 UKRAINE, 7 SWITZERLAND, 13 AUSTRIA"`,
  );
  expect(describe(gridFor(7))).toMatchInlineSnapshot(
    `"TARANTULA at 17: 14 VIETNAM, 11 NIGERIA, 16 CROATIA, 17 ARGENTINA, 12 SWEDEN, 14 SWITZERLAND, 16 RUSSIA, 14 ICELAND, 9 INDONESIA"`,
  );
  expect(describe(gridMaker(atlas, { level: 'easy', length: 10 })(7))).toMatchInlineSnapshot(
    `"UNDERSTAND at 19: 14 VENEZUELA, 11 PHILIPPINES, 17 INDONESIA, 8 UNITED STATES, 18 IRAQ, 17 RUSSIA, 18 ITALY, 17 IRAN, 17 CANADA, 17 INDIA"`,
  );
  expect(describe(gridMaker(atlas, { level: 'easy', word: 'platypus' })(1))).toMatchInlineSnapshot(
    `"PLATYPUS at 15: 12 EGYPT, 9 NETHERLANDS, 13 IRAN, 10 PAKISTAN, 10 NORWAY, 13 JAPAN, 13 SAUDI ARABIA, 15 SOUTH KOREA"`,
  );
  expect(digest(Array.from({ length: 1000 }, (_, seed) => describe(gridFor(seed))))).toMatchInlineSnapshot(
    `"a5f9ca052f35294c"`,
  );
});

test('the words, the names, their order and the first thousand games are as released', () => {
  const gridFor = gridMaker(atlas, {});
  expect(digest(atlas.words)).toMatchInlineSnapshot(`"3818a7eba487aa94"`);
  expect(digest(atlas.countries.map(({ name }) => name))).toMatchInlineSnapshot(`"2a8bb96b0154cab2"`);
  expect(digest(Array.from({ length: 1000 }, (_, seed) => describe(gridFor(seed))))).toMatchInlineSnapshot(
    `"dd926f11db781527"`,
  );
});
