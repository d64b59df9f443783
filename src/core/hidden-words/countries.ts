import { distance } from 'fastest-levenshtein';
import { simplify } from '../text/letters.ts';

export interface Country {
  /** The name is written as in the grid, with only A to Z, spaces and hyphens. */
  name: string;
  /** Two countries may share an alias, such as Congo. */
  aliases: string[];
  continent: string;
  capital: string;
  /** The flag is described in words. No two countries have the same description. */
  flag: string;
  /** These regions and territories, such as England, are often typed as countries. They are not accepted as names. */
  parts: string[];
}

export interface Hint {
  kind: 'continent' | 'capital' | 'name';
  text: string;
}

/** Returns a row's hints in order. The capital is left out if it would give the name away. */
export function hintsFor({ name, continent, capital }: Country): Hint[] {
  const words = simplify(capital).toUpperCase().split(' ');
  const givesNameAway = words.some((word) => name.split(/[ -]/).some((part) => beginAlike(word, part)));
  const hints: Hint[] = [
    { kind: 'continent', text: continent },
    { kind: 'capital', text: capital },
    { kind: 'name', text: name },
  ];
  return hints.filter(({ kind }) => !(kind === 'capital' && givesNameAway));
}

/** Algiers and Algeria begin alike, but Taipei and Taiwan do not. */
function beginAlike(word: string, other: string): boolean {
  return word.length > 3 && other.startsWith(word.slice(0, 3)) && distance(word.slice(0, 6), other.slice(0, 6)) <= 2;
}

/** Returns the number of letters in each word of a name, or of a row's mask. */
export function wordLengths(name: string): number[] {
  return name.split(/[ -]/).map(({ length }) => length);
}
