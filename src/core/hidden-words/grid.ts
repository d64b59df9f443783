import { CannotRun } from '../errors.ts';
import { draw, pick, type Random, seededRandom, totalWeight } from '../random.ts';
import { normalise } from '../rules.ts';
import { quote } from '../text/wording.ts';
import type { Country } from './countries.ts';

export const SHORTEST_WORD = 8;
export const LONGEST_WORD = 10;

/** What games are made from. The words, and the countries' names and order, decide every seeded game. */
export interface Atlas {
  countries: Country[];
  words: string[];
}

/** Returns the function that makes the grid for a seed. */
export function gridMaker(
  { countries, words }: Atlas,
  { length, word }: { length?: number; word?: string },
): (seed: number) => Grid {
  const own = word === undefined ? undefined : ownWord(word, length);
  const pool = own ? [own] : words.filter((one) => !length || one.length === length);
  const candidates = candidatesFor(countries, words);
  // An impossible word fails from any seed, so it is refused here, before a game is under way.
  if (own) layOut(own, candidates, seededRandom(0));
  return (seed) => {
    const random = seededRandom(seed);
    return layOut(pick(pool, random), candidates, random);
  };
}

function ownWord(typed: string, length: number | undefined): string {
  const word = normalise(typed);
  const refuse = (reason: string): CannotRun => new CannotRun(`${quote(typed)} cannot be hidden: ${reason}`);
  const stranger = /[^A-Z]/u.exec(word)?.[0];
  if (stranger) throw refuse(`it contains ${quote(stranger)}; use only the letters A to Z`);
  if (word.length < SHORTEST_WORD || word.length > LONGEST_WORD) {
    throw refuse(`its length is ${word.length}; use ${SHORTEST_WORD} to ${LONGEST_WORD} letters`);
  }
  if (length && word.length !== length) throw refuse(`its length is ${word.length}, not ${length}; leave out --length`);
  return word;
}

export interface Grid {
  word: string;
  /** Cells count from 0. */
  column: number;
  rows: { country: Country; start: number }[];
}

/** Hides a word down one column, with a different country across each row, and centres the whole. */
export function layOut(word: string, candidates: Candidates, random: Random): Grid {
  // A row with as many choices as there are rows can always be served, so more would never be tried.
  const choices = [...word].map((letter) =>
    draw(candidates.get(letter) ?? [], word.length, random).map(({ country }) => country),
  );
  const crossed = match(choices, word).map((country, row) => ({
    country,
    before: pick(crossings(country.name, word.charAt(row)), random),
  }));
  const left = Math.max(...crossed.map(({ before }) => before));
  const right = Math.max(...crossed.map(({ country, before }) => country.name.length - before));
  const column = left + Math.floor((GRID_WIDTH - left - right) / 2);
  return { word, column, rows: crossed.map(({ country, before }) => ({ country, start: column - before })) };
}

/** Bipartite matching. Unlike retrying, it always ends, and fails only when no layout exists. */
function match(choices: Country[][], word: string): Country[] {
  const chosen: Country[] = [];
  const serve = (row: number, tried: Set<Country>): boolean => {
    const wanted = choices[row] ?? [];
    const country =
      wanted.find((one) => !chosen.includes(one)) ??
      wanted.find((one) => !tried.has(one) && serve(chosen.indexOf(one), tried.add(one)));
    if (country) chosen[row] = country;
    return country !== undefined;
  };
  choices.forEach((wanted, row) => {
    if (serve(row, new Set())) return;
    const shortage = `only ${wanted.length} have the letter ${word[row]}`;
    throw new CannotRun(
      `${quote(word)} cannot be hidden: each row needs a different country, and ${shortage}; choose another word`,
    );
  });
  return chosen;
}

export const GRID_WIDTH = 35;

/** No name reaches further than this from the hidden column, so any rows fit the grid together. */
const REACH = (GRID_WIDTH - 1) / 2;
const BALANCING_ROUNDS = 12;

interface Candidate {
  country: Country;
  weight: number;
}

/** For each letter, the countries that can cross the hidden column at it. */
export type Candidates = ReadonlyMap<string, readonly Candidate[]>;

/** Weighted so that all countries turn up about equally often in the words. Unweighted, long names crowd out short ones. */
export function candidatesFor(countries: readonly Country[], words: readonly string[]): Candidates {
  const all = countries.map((country) => ({ country, weight: 1, share: 0 }));
  const letters = words.join('');
  const pools = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => ({
    letter,
    demand: letters.length - letters.replaceAll(letter, '').length,
    members: all.filter(({ country }) => country.name.includes(letter) && crossings(country.name, letter).length > 0),
  }));
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    for (const { demand, members } of pools) {
      const rowsPerWeight = demand / totalWeight(members);
      for (const member of members) member.share += member.weight * rowsPerWeight;
    }
    for (const candidate of all) {
      candidate.weight /= candidate.share;
      candidate.share = 0;
    }
  }
  return new Map(pools.map(({ letter, members }) => [letter, members]));
}

/** The positions in a name at which it can cross the hidden column with this letter. */
export function crossings(name: string, letter: string): number[] {
  const positions = [];
  for (let at = name.indexOf(letter); at >= 0; at = name.indexOf(letter, at + 1)) {
    if (at <= REACH && name.length - 1 - at <= REACH) positions.push(at);
  }
  return positions;
}
