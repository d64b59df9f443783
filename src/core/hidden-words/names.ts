import { simplify } from '../text/letters.ts';
import { countSlips } from '../text/wording.ts';
import type { Country } from './countries.ts';

/** Nearly every name means one country. A few, such as Congo and Korea, can mean two. */
export interface Named {
  name: string;
  /** Countries later in the atlas come first, so that Congo alone prefers the Republic of the Congo. */
  countries: Country[];
}

/** The index holds every name of every country twice: by its letters without spaces, and by its words in any order. */
export interface NameIndex {
  byLetters: Map<string, Named>;
  byWords: Map<string, Named>;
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

/** Official names add these words to the usual name. */
const TITLES = `ARAB BOLIVARIAN CO COMMONWEALTH COOPERATIVE DEMOCRATIC DUCHY EMIRATE FEDERAL FEDERATED FEDERATION
  FEDERATIVE GRAND HASHEMITE INDEPENDENT ISLAMIC ISLANDS KINGDOM MOST OPERATIVE ORIENTAL PEOPLES PLURINATIONAL
  PRINCIPALITY REPUBLIC SERENE SOCIALIST SOVEREIGN STATE STATES SULTANATE UNION UNITED`;

/** Finds the countries that a text names. Titles are dropped last, because only they tell some countries apart. */
export function lookUp({ byLetters, byWords }: NameIndex, text: string): Named | undefined {
  const words = wordsOf(text);
  return (
    byLetters.get(words.join('')) ?? byWords.get(inAnyOrder(words)) ?? byWords.get(inAnyOrder(withoutTitles(words)))
  );
}

/** Finds the country that a region or a territory belongs to. */
export function findOwnerOfPart(countries: readonly Country[], text: string): Country | undefined {
  const keyOf = (name: string): string => withoutTitles(wordsOf(name)).join('');
  const key = keyOf(text);
  return countries.find(({ parts }) => parts.some((part) => keyOf(part) === key));
}

export function indexNames(countries: readonly Country[]): NameIndex {
  const nameIndex: NameIndex = { byLetters: new Map(), byWords: new Map() };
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
      enter(nameIndex.byLetters, words.join(''));
      enter(nameIndex.byWords, inAnyOrder(words));
    }
  }
  return nameIndex;
}

/** Splits a name into words, without what people write differently: accents, punctuation, "the", "and", and "St" for "Saint". */
function wordsOf(name: string): string[] {
  // Simplifying is slow, most names do not need it, and the index is built from all of them.
  const plain = /^[a-z ]*$/i.test(name) ? name : simplify(name.replace(/[.,]/g, ' '));
  return plain
    .toUpperCase()
    .replace(/\bST\b/g, 'SAINT')
    .replace(/\b(THE|AND)\b/g, '')
    .split(/\s+/)
    .filter(Boolean);
}

function withoutTitles(words: string[]): string[] {
  const titles = TITLES.split(/\s+/);
  return expandShortForms(words).filter((word) => !titles.includes(word));
}

function inAnyOrder(words: string[]): string {
  return expandShortForms(words).sort().join(' ');
}

function expandShortForms(words: string[]): string[] {
  return words.filter((word) => word !== 'OF').map((word) => SHORT_FORMS[word] ?? word);
}

const LONGEST_NAME = 60;
/** Shorter names are never suggested, because nearly any short text is one typo away from an abbreviation. */
const SHORTEST_NAME = 4;
const LONG_NAME = 8;

/** These real places are only one typo away from a country's name, and are not taken as misspellings. */
const OTHER_PLACES = `ALBANY ANGORA AUSTRAL AUSTRALASIA BALI BRITTANY BURGUNDY BURSA CAMBRIA CAMELOT CANARA CHILOE
  COLOMBO CUMBRIA ERIE FUJI HEJAZ HOLYLAND IBERIA KANARA KOLONIA KURDISTAN LAGOS LYCIA LYDIA MALE MANAMA
  MAUI MOLISE MONROVIA NAKURU ORAN PADUA PALATINE PERM PRUSSIA SEALAND SIAN SIBERIA SLAVONIA
  SOUTHAMERICA STATEN STYRIA SUNDA TAIYUAN TANGA TASMANIA ZARIA ZEALAND ZEELAND`;

/** Returns the countries that the text may be a misspelling of. It searches them all, so it reveals nothing of a game. */
export function suggestions({ byLetters }: NameIndex, text: string): Country[] {
  const words = wordsOf(text.slice(0, LONGEST_NAME));
  const forms = [words.join(''), withoutTitles(words).join('')];
  if (OTHER_PLACES.split(/\s+/).some((place) => forms.includes(place))) return [];
  const near = [...byLetters]
    .filter(([name]) => name.length >= SHORTEST_NAME)
    .map(([name, { countries }]) => {
      // Two typos are allowed only in a usual name, because players seldom mean a former or foreign one.
      const isUsual = countries.some((country) => wordsOf(country.name).join('') === name);
      const allowed = isUsual && name.length >= LONG_NAME ? 2 : 1;
      const counts = forms.flatMap((form) => [
        countTypos(form, name, allowed),
        countTypos(spellBySound(form), spellBySound(name), allowed),
      ]);
      return { countries, typos: Math.min(...counts) };
    });
  const fewest = Math.min(...near.map((one) => one.typos));
  const nearest = near.filter((one) => one.typos === fewest && fewest < Infinity);
  return [...new Set(nearest.flatMap(({ countries }) => countries))];
}

/** Counts the typos between the text and a name. Returns Infinity if there are too many for a misspelling. */
function countTypos(typed: string, name: string, allowed: number): number {
  const count = countSlips(typed, name);
  // People seldom get the first letter wrong, so that is allowed only as the single typo in a longer name.
  const most = typed[0] === name[0] ? allowed : Number(name.length > 5);
  return count <= most && typed.length >= 3 ? count : Infinity;
}

/** Gives the same spelling to letters that sound alike, so that Filipines and Kirgizstan count as having no typo. */
function spellBySound(name: string): string {
  return name
    .replaceAll('PH', 'F')
    .replace(/KH|[CQ]/g, 'K')
    .replaceAll('Y', 'I')
    .replaceAll('Z', 'S')
    .replace(/(.)\1+/g, '$1');
}
