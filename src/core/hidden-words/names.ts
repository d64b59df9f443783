import { distance } from 'fastest-levenshtein';
import { simplify } from '../text/letters.ts';
import type { Country } from './countries.ts';

/** A name and what it can mean, which is one country for all but a few, such as Congo and Korea. */
export interface Named {
  name: string;
  /** The later in the atlas first, so that a bare Congo prefers the country that goes by it. */
  countries: Country[];
}

/** Every name of every country, by its words run together and by its words in any order. */
export interface NameIndex {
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
export function lookUp({ spelt, worded }: NameIndex, text: string): Named | undefined {
  const words = wordsOf(text);
  return spelt.get(words.join('')) ?? worded.get(inAnyOrder(words)) ?? worded.get(inAnyOrder(withoutTitles(words)));
}

export function indexNames(countries: readonly Country[]): NameIndex {
  const nameIndex: NameIndex = { spelt: new Map(), worded: new Map() };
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
      enter(nameIndex.spelt, words.join(''));
      enter(nameIndex.worded, inAnyOrder(words));
    }
  }
  return nameIndex;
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

const LONGEST_NAME = 60;
/** Nearly anything short is one slip from an abbreviation. */
const SHORTEST_NAME = 4;
const LONG_NAME = 8;

/** Real places that are only a slip away from a country's name. */
const OTHER_PLACES = `ALBANY ANGORA AUSTRAL AUSTRALASIA BALI BRITTANY BURGUNDY BURSA CAMBRIA CAMELOT CANARA CHILOE
  COLOMBO CUMBRIA ERIE FUJI HEJAZ HOLYLAND IBERIA KANARA KOLONIA KURDISTAN LAGOS LYCIA LYDIA MALE MANAMA
  MAUI MOLISE MONROVIA NAKURU ORAN PADUA PALATINE PERM PRUSSIA SEALAND SIAN SIBERIA SLAVONIA
  SOUTHAMERICA STATEN STYRIA SUNDA TAIYUAN TANGA TASMANIA ZARIA ZEALAND ZEELAND`;

/** The countries that the text is a likely misspelling of. All are searched, so it says nothing about a game. */
export function suggestions({ spelt }: NameIndex, text: string): Country[] {
  const words = wordsOf(text.slice(0, LONGEST_NAME));
  const forms = [words.join(''), withoutTitles(words).join('')];
  if (OTHER_PLACES.split(/\s+/).some((place) => forms.includes(place))) return [];
  const near = [...spelt]
    .filter(([name]) => name.length >= SHORTEST_NAME)
    .map(([name, { countries }]) => {
      // A former or foreign name is seldom what a far-off spelling was meant for.
      const isUsual = countries.some((country) => wordsOf(country.name).join('') === name);
      const allowed = isUsual && name.length >= LONG_NAME ? 2 : 1;
      const counts = forms.flatMap((form) => [slips(form, name, allowed), slips(sound(form), sound(name), allowed)]);
      return { countries, slips: Math.min(...counts) };
    });
  const fewest = Math.min(...near.map((one) => one.slips));
  const nearest = near.filter((one) => one.slips === fewest && fewest < Infinity);
  return [...new Set(nearest.flatMap(({ countries }) => countries))];
}

/** Infinity where there are too many for a misspelling. */
function slips(typed: string, name: string, allowed: number): number {
  const edits = distance(typed, name);
  const isSwap = edits === 2 && [...typed].sort().join('') === [...name].sort().join('');
  const count = isSwap ? 1 : edits;
  // People seldom mistake a name's first sound, so that passes only as the one slip in a name of some length.
  const most = typed[0] === name[0] ? allowed : Number(name.length > 5);
  return count <= most && typed.length >= 3 ? count : Infinity;
}

/** Spellings that sound alike become one, so that Filipines and Kirgizstan are no slip at all. */
function sound(name: string): string {
  return name
    .replaceAll('PH', 'F')
    .replace(/KH|[CQ]/g, 'K')
    .replaceAll('Y', 'I')
    .replaceAll('Z', 'S')
    .replace(/(.)\1+/g, '$1');
}
