import { CannotRun } from '../errors.ts';
import { pick, seededRandom } from '../random.ts';
import { normalise } from '../rules.ts';
import { quote } from '../wording.ts';
import { candidatesFor } from './candidates.ts';
import type { Country } from './countries.ts';
import { type Grid, layOut } from './grid.ts';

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
