import { expect, test } from 'vitest';
import { hintsFor } from '../../../src/core/hidden-words/countries.ts';
import { atlas } from '../../support/games.ts';

const country = (name) => atlas.countries.find((one) => one.name === name);
const texts = (name) => hintsFor(country(name)).map(({ text }) => text);

test('a capital that gives the name away is no hint', () => {
  expect(texts('JAPAN')).toEqual(['Asia', 'Tokyo', 'JAPAN']);
  expect(texts('TAIWAN')).toEqual(['Asia', 'Taipei', 'TAIWAN']);
  for (const name of ['TUNISIA', 'SAO TOME AND PRINCIPE', 'BRAZIL', 'ALGERIA', 'DOMINICAN REPUBLIC']) {
    expect(texts(name).slice(1)).toEqual([name]);
  }
  expect(atlas.countries.filter((one) => hintsFor(one).length === 2)).toHaveLength(18);
});

test.each([
  ['EQUATORIAL GUINEA', 'Ciudad de la Paz'],
  ['MONGOLIA', 'Ulaanbaatar'],
  ['ESWATINI', 'Mbabane'],
])('the capital of %s is %s', (name, capital) => {
  expect(texts(name)[1]).toBe(capital);
});

test('a flag that only shade or shape tells from another says so', () => {
  const warned = atlas.countries.filter(({ flag }) => flag.includes('another flag is almost the same'));
  expect(
    warned
      .map(({ name }) => name)
      .sort()
      .join(),
  ).toBe('CHAD,INDONESIA,LUXEMBOURG,MONACO,NETHERLANDS,ROMANIA');
});
