import { expect, test } from 'vitest';
import { gazetteerOf, hintsFor, nameKey, nearestCountry } from '../../../src/core/hidden-words/countries.ts';
import { atlas } from '../../support/games.ts';

const gazetteer = gazetteerOf(atlas.countries);
const find = (text) => gazetteer.get(nameKey(text));

test.each([
  ['UK', 'UNITED KINGDOM'],
  ['U.S.A.', 'UNITED STATES'],
  ['Turkey', 'TURKIYE'],
  ['Türkiye', 'TURKIYE'],
  ['the Czech Republic', 'CZECHIA'],
  ['St Lucia', 'SAINT LUCIA'],
  ['St.Kitts & Nevis', 'SAINT KITTS AND NEVIS'],
  ['Côte d’Ivoire', 'IVORY COAST'],
  ['Timor-Leste', 'EAST TIMOR'],
  ['São Tomé and Príncipe', 'SAO TOME AND PRINCIPE'],
  ['guinea bissau', 'GUINEA-BISSAU'],
])('%s names %s', (text, name) => {
  expect(find(text).name).toBe(name);
});

test('no name is shared by two countries', () => {
  for (const country of atlas.countries) {
    for (const name of [country.name, ...country.aliases]) expect(find(name)).toBe(country);
  }
});

test('a misspelling has a nearest country, and other text has none', () => {
  expect(nearestCountry(gazetteer, 'Phillipines').name).toBe('PHILIPPINES');
  expect(nearestCountry(gazetteer, 'wheelbarrow')).toBeUndefined();
});

test('a capital that gives the name away is no hint', () => {
  const texts = (name) => hintsFor(find(name)).map(({ text }) => text);
  expect(texts('Japan')).toEqual(['Asia', 'Tokyo', 'JAPAN']);
  expect(texts('Tunisia')).toEqual(['Africa', 'TUNISIA']);
  expect(texts('Sao Tome')).toEqual(['Africa', 'SAO TOME AND PRINCIPE']);
  expect(atlas.countries.filter((country) => hintsFor(country).length === 2)).toHaveLength(15);
});
