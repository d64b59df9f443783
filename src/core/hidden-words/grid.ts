import { CannotRun } from '../errors.ts';
import { draw, pick, type Random, seededRandom } from '../random.ts';
import { normalise } from '../rules.ts';
import { count, quote } from '../text/wording.ts';
import type { Country } from './countries.ts';

export const SHORTEST_WORD = 8;
export const LONGEST_WORD = 10;
const GRID_WIDTH = 35;
/** No name reaches further than this from the hidden column, so any rows fit the grid together. */
const REACH = (GRID_WIDTH - 1) / 2;

/** Games are made from the atlas. Its words, and its countries' names and order, decide every seeded game. */
export interface Atlas extends Pool {
  countries: Country[];
  easy: Pool;
}

/** The words that can be hidden, and the countries that can cross them. */
interface Pool {
  words: string[];
  /** The build gives each country a weight that makes it appear about as often as the others. */
  weights: [name: string, weight: number][];
}

interface WeightedCountry {
  country: Country;
  weight: number;
}

interface GridOptions {
  length?: number;
  word?: string;
  level?: 'easy';
}

/** The word runs down `column`, and each row's name begins at `start`. Both count cells from 0. */
export interface Grid {
  word: string;
  column: number;
  rows: { country: Country; start: number }[];
  level?: 'easy';
}

/** Returns a function that makes the grid for a seed. */
export function gridMaker(atlas: Atlas, { length, word, level }: GridOptions): (seed: number) => Grid {
  const { words, weights } = level ? atlas[level] : atlas;
  const own = word === undefined ? undefined : parseOwnWord(word, length);
  const pool = own ? [own] : words.filter((one) => !length || one.length === length);
  const byName = new Map(atlas.countries.map((country) => [country.name, country]));
  const candidates = weights.map(([name, weight]) => ({ country: byName.get(name) as Country, weight }));
  // An impossible word fails from any seed, so it is refused here, before a game is under way.
  if (own) layOut(own, candidates, seededRandom(0), level);
  return (seed) => {
    const random = seededRandom(seed);
    return layOut(pick(pool, random), candidates, random, level);
  };
}

function parseOwnWord(typed: string, length: number | undefined): string {
  const word = normalise(typed);
  const refuse = (reason: string): CannotRun => new CannotRun(`${quote(typed)} cannot be hidden: ${reason}`);
  const nonLetter = /[^A-Z]/u.exec(word)?.[0];
  if (nonLetter) throw refuse(`it contains ${quote(nonLetter)}; use only the letters A to Z`);
  if (word.length < SHORTEST_WORD || word.length > LONGEST_WORD) {
    throw refuse(`its length is ${word.length}; use ${SHORTEST_WORD} to ${LONGEST_WORD} letters`);
  }
  if (length && word.length !== length) throw refuse(`its length is ${word.length}, not ${length}; leave out --length`);
  return word;
}

/** Hides a word down one column, with a different country across each row, and centres the rows in the grid. */
function layOut(word: string, candidates: WeightedCountry[], random: Random, level?: 'easy'): Grid {
  // A row with as many choices as there are rows can always get a country, so it needs no more choices than that.
  const choices = [...word].map((letter) => {
    const crossing = candidates.filter(({ country }) => crossings(country.name, letter).length > 0);
    return draw(crossing, word.length, random).map(({ country }) => country);
  });
  const crossed = assignCountries(choices, word, level).map((country, row) => ({
    country,
    before: pick(crossings(country.name, word.charAt(row)), random),
  }));
  const left = Math.max(...crossed.map(({ before }) => before));
  const right = Math.max(...crossed.map(({ country, before }) => country.name.length - before));
  const column = left + Math.floor((GRID_WIDTH - left - right) / 2);
  return { word, level, column, rows: crossed.map(({ country, before }) => ({ country, start: column - before })) };
}

/** Gives each row a different country by bipartite matching, which always ends and fails only if no layout exists. */
function assignCountries(choices: Country[][], word: string, level: Grid['level']): Country[] {
  const chosen: Country[] = [];
  const assign = (row: number, tried: Set<Country>): boolean => {
    const wanted = choices[row] ?? [];
    const country =
      wanted.find((one) => !chosen.includes(one)) ??
      wanted.find((one) => !tried.has(one) && assign(chosen.indexOf(one), tried.add(one)));
    if (country) chosen[row] = country;
    return country !== undefined;
  };
  choices.forEach((wanted, row) => {
    if (assign(row, new Set())) return;
    const shortage = `only ${count(wanted.length, 'has', 'have')} the letter ${word[row]}`;
    const advice = level ? ' at this level; choose another word, or leave out --level' : '; choose another word';
    throw new CannotRun(
      `${quote(word)} cannot be hidden: each row needs a different country, and ${shortage}${advice}`,
    );
  });
  return chosen;
}

/** Returns the positions in a name at which it can cross the hidden column with this letter. */
export function crossings(name: string, letter: string): number[] {
  const positions = [];
  for (let at = name.indexOf(letter); at >= 0; at = name.indexOf(letter, at + 1)) {
    if (at <= REACH && name.length - 1 - at <= REACH) positions.push(at);
  }
  return positions;
}
