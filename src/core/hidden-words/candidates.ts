import { totalWeight } from '../random.ts';
import type { Country } from './countries.ts';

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
