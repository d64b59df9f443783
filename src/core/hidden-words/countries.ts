import { distance } from 'fastest-levenshtein';
import { simplify } from '../text/letters.ts';

export interface Country {
  /** As it stands in the grid: A to Z, spaces and hyphens. */
  name: string;
  /** Two countries may share one, as they do Congo. */
  aliases: string[];
  continent: string;
  capital: string;
  /** A description of the flag, different for every country. */
  flag: string;
}

export interface Hint {
  kind: 'continent' | 'capital' | 'name';
  text: string;
}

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

/** As Algiers and Algeria do, but not Taipei and Taiwan. */
function beginAlike(word: string, other: string): boolean {
  return word.length > 3 && other.startsWith(word.slice(0, 3)) && distance(word.slice(0, 6), other.slice(0, 6)) <= 2;
}
