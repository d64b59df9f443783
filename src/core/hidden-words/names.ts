import { simplify } from '../simplify.ts';
import type { Country } from './countries.ts';

/** A name and what it can mean, which is one country for all but a few, such as Congo and Korea. */
export interface Named {
  name: string;
  /** The later in the atlas first, so that a bare Congo prefers the country that goes by it. */
  countries: Country[];
}

/** Every name of every country, by its words run together and by its words in any order. */
export interface Gazetteer {
  spelt: Map<string, Named>;
  worded: Map<string, Named>;
}

const SHORT_FORMS: Record<string, string> = {
  C: 'CENTRAL',
  DEM: 'DEMOCRATIC',
  DOM: 'DOMINICAN',
  E: 'EAST',
  EQ: 'EQUATORIAL',
  FED: 'FEDERATION',
  GT: 'GREAT',
  IS: 'ISLANDS',
  ISL: 'ISLANDS',
  ISLAND: 'ISLANDS',
  N: 'NORTH',
  REP: 'REPUBLIC',
  S: 'SOUTH',
  UTD: 'UNITED',
};

/** The words with which official names surround the usual one. */
const TITLES = `ARAB BOLIVARIAN CO COMMONWEALTH COOPERATIVE DEMOCRATIC DUCHY EMIRATE FEDERAL FEDERATED FEDERATION
  FEDERATIVE GRAND HASHEMITE INDEPENDENT ISLAMIC ISLANDS KINGDOM MOST OPERATIVE ORIENTAL PEOPLES PLURINATIONAL
  PRINCIPALITY REPUBLIC SERENE SOCIALIST SOVEREIGN STATE STATES SULTANATE UNION UNITED`;

/** Titles are dropped last, because they are all that tells some countries apart. */
export function lookUp({ spelt, worded }: Gazetteer, text: string): Named | undefined {
  const words = wordsOf(text);
  return spelt.get(words.join('')) ?? worded.get(inAnyOrder(words)) ?? worded.get(inAnyOrder(withoutTitles(words)));
}

export function gazetteerOf(countries: readonly Country[]): Gazetteer {
  const gazetteer: Gazetteer = { spelt: new Map(), worded: new Map() };
  for (const country of countries) {
    for (const name of [country.name, ...country.aliases]) {
      const words = wordsOf(name);
      const enter = (names: Map<string, Named>, key: string): void => {
        const others = names.get(key)?.countries.filter((other) => other !== country) ?? [];
        names.set(key, {
          name: others.length > 0 ? name.toUpperCase() : country.name,
          countries: [country, ...others],
        });
      };
      enter(gazetteer.spelt, words.join(''));
      enter(gazetteer.worded, inAnyOrder(words));
    }
  }
  return gazetteer;
}

/** A name without what people vary: accents, punctuation, "the", "and", and "St" for "Saint". */
export function wordsOf(name: string): string[] {
  // Most names need no more than splitting, and a game starts by reading them all.
  const plain = /^[a-z ]*$/i.test(name) ? name : simplify(name.replace(/[.,]/g, ' '));
  return plain
    .toUpperCase()
    .replace(/\bST\b/g, 'SAINT')
    .replace(/\b(THE|AND)\b/g, '')
    .split(/\s+/)
    .filter(Boolean);
}

export function withoutTitles(words: string[]): string[] {
  const titles = TITLES.split(/\s+/);
  return inFull(words).filter((word) => !titles.includes(word));
}

function inAnyOrder(words: string[]): string {
  return inFull(words).sort().join(' ');
}

function inFull(words: string[]): string[] {
  return words.filter((word) => word !== 'OF').map((word) => SHORT_FORMS[word] ?? word);
}
