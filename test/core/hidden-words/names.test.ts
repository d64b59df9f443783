import { expect, test } from 'vitest';
import { lookUp, suggestions } from '../../../src/core/hidden-words/names.ts';
import { atlas } from '../../support/games.ts';

const meanings = (text) => lookUp(atlas.countries, text)?.countries.map(({ name }) => name);
const suggested = (text) => suggestions(atlas.countries, text).map(({ name }) => name);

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
  ['Republic of South Africa', 'SOUTH AFRICA'],
  ['RSA', 'SOUTH AFRICA'],
  ['Congo DR', 'DEMOCRATIC REPUBLIC OF THE CONGO'],
  ['Congo, Dem. Rep.', 'DEMOCRATIC REPUBLIC OF THE CONGO'],
  ['Congo Rep', 'REPUBLIC OF THE CONGO'],
  ['Dominican Rep', 'DOMINICAN REPUBLIC'],
  ['Commonwealth of Dominica', 'DOMINICA'],
  ['S Korea', 'SOUTH KOREA'],
  ['Korea, Republic of', 'SOUTH KOREA'],
  ['N. Korea', 'NORTH KOREA'],
  ['Korea DPR', 'NORTH KOREA'],
  ['GB', 'UNITED KINGDOM'],
  ['Saudi', 'SAUDI ARABIA'],
  ['Timor', 'EAST TIMOR'],
  ['Burkina', 'BURKINA FASO'],
  ['Czech', 'CZECHIA'],
  ['Naoero', 'NAURU'],
  ['Marshall Is', 'MARSHALL ISLANDS'],
  ['Eq Guinea', 'EQUATORIAL GUINEA'],
  ['Republic of China', 'TAIWAN'],
  ["People's Republic of China", 'CHINA'],
  ['Hellenic Republic', 'GREECE'],
  ['Co-operative Republic of Guyana', 'GUYANA'],
  ['Democratic Socialist Republic of Sri Lanka', 'SRI LANKA'],
  ['Gambia, The', 'GAMBIA'],
])('%s names %s', (text, name) => {
  expect(meanings(text)).toEqual([name]);
});

test('every name means its country, and only four mean another too', () => {
  const shared = new Set();
  for (const { name, aliases } of atlas.countries) {
    expect(meanings(name)).toEqual([name]);
    for (const alias of aliases) {
      expect(meanings(alias)).toContain(name);
      if (meanings(alias).length > 1) shared.add(alias);
    }
  }
  expect([...shared].sort()).toEqual(['Congo', 'Korea', 'ROC', 'SA']);
});

test.each(['Republic', 'United', 'the', 'North', 'American Samoa', 'Northern Ireland'])('%s names nothing', (text) => {
  expect(meanings(text)).toBeUndefined();
});

test.each([
  ['Phillipines', 'PHILIPPINES'],
  ['Kirgistan', 'KYRGYZSTAN'],
  ['Itlay', 'ITALY'],
  ['Jibouti', 'DJIBOUTI'],
  ['Columbia', 'COLOMBIA'],
  ['Holand', 'NETHERLANDS'],
  ['Republic of Kenia', 'KENYA'],
  ['Nigera', 'NIGER,NIGERIA'],
])('%s is a likely misspelling of %s', (text, names) => {
  expect(suggested(text).join()).toBe(names);
});

test('any name with a letter left out of its middle is still found', () => {
  for (const { name } of atlas.countries) {
    const typed = name.slice(0, 2) + name.slice(3);
    if (!meanings(typed)) expect(suggested(typed), typed).toContain(name);
  }
});

test('a place that is no country here gets no suggestion', () => {
  const places = `Scotland,Wales,England,Northern Ireland,Greenland,Dubai,Hong Kong,Macau,Puerto Rico,Aruba,Bermuda,Guam,
    Tahiti,Bali,Tibet,Siberia,Tasmania,Prussia,Bavaria,Catalonia,Kurdistan,Somaliland,Indiana,Lapland,Hawaii,Jersey,
    Gibraltar,Antarctica,Africa,North Africa,South America,South Georgia,New Caledonia,Faroe Islands,Yugoslavia,Lagos`;
  expect(places.split(/,\s*/).filter((place) => meanings(place) || suggested(place).length > 0)).toEqual([]);
});

test("a country's own name means that country alone, as the game assumes", () => {
  expect(atlas.countries.filter(({ name }) => String(meanings(name.toLowerCase())) !== name)).toEqual([]);
});
