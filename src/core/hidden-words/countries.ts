import { closest, distance } from 'fastest-levenshtein';
import { simplify } from '../simplify.ts';

export interface Country {
  /** As it stands in the grid: A to Z, spaces and hyphens. */
  name: string;
  aliases: string[];
  continent: string;
  capital: string;
  /** A description of the flag, different for every country. */
  flag: string;
}

/** Every name of every country, by its key. */
export type Gazetteer = ReadonlyMap<string, Country>;

export function gazetteerOf(countries: readonly Country[]): Gazetteer {
  return new Map(
    countries.flatMap((country) => [country.name, ...country.aliases].map((name) => [nameKey(name), country])),
  );
}

/** A name without what people vary: accents, punctuation, spaces, "the", "and", and "St" for "Saint". */
export function nameKey(name: string): string {
  return simplify(name.replaceAll('.', ' '))
    .toUpperCase()
    .replace(/\bST\b/g, 'SAINT')
    .replace(/\b(THE|AND)\b|\s/g, '');
}

/** The country that the text may be a misspelling of. All countries are searched, so it says nothing about a game. */
export function nearestCountry(gazetteer: Gazetteer, text: string): Country | undefined {
  const key = nameKey(text).slice(0, 60);
  const nearest = closest(key, [...gazetteer.keys()]);
  return distance(key, nearest) <= key.length * 0.4 ? gazetteer.get(nearest) : undefined;
}

export interface Hint {
  kind: 'continent' | 'capital' | 'name';
  text: string;
}

export function hintsFor({ name, continent, capital }: Country): Hint[] {
  const words = simplify(capital).toUpperCase().split(' ');
  const givesNameAway = words.some(
    (word) => word.length > 3 && name.split(/[ -]/).some((part) => part.startsWith(word)),
  );
  const hints: Hint[] = [
    { kind: 'continent', text: continent },
    { kind: 'capital', text: capital },
    { kind: 'name', text: name },
  ];
  return hints.filter(({ kind }) => !(kind === 'capital' && givesNameAway));
}
