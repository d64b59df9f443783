// Finds the country that a player means. docs/data.md describes the three tables of words.
import { otherPlaces, shortForms, titles } from '../../../data/hidden-words/name-words.json';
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
interface NameIndex {
  byLetters: Map<string, Named>;
  byWords: Map<string, Named>;
}

const SHORT_FORMS = new Map(Object.entries(shortForms));

const indexes = new WeakMap<readonly Country[], NameIndex>();

/** Finds the countries that a text names. Titles are dropped last, because only they tell some countries apart. */
export function lookUp(countries: readonly Country[], text: string): Named | undefined {
  // Building the index takes a tenth of a scripted game's time, and a name spelt as in the grid does not need it.
  const exact = countries.find(({ name }) => name === text);
  if (exact) return { name: text, countries: [exact] };
  const { byLetters, byWords } = indexNames(countries);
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

function indexNames(countries: readonly Country[]): NameIndex {
  const built = indexes.get(countries);
  if (built) return built;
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
  indexes.set(countries, nameIndex);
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
  return expandShortForms(words).filter((word) => !titles.includes(word));
}

function inAnyOrder(words: string[]): string {
  return expandShortForms(words).sort().join(' ');
}

function expandShortForms(words: string[]): string[] {
  return words.filter((word) => word !== 'OF').map((word) => SHORT_FORMS.get(word) ?? word);
}

const LONGEST_NAME = 60;
/** Shorter names are never suggested, because nearly any short text is one typo away from an abbreviation. */
const SHORTEST_NAME = 4;
const LONG_NAME = 8;

/** Returns the countries that the text may be a misspelling of. It searches them all, so it reveals nothing of a game. */
export function suggestions(all: readonly Country[], text: string): Country[] {
  const words = wordsOf(text.slice(0, LONGEST_NAME));
  const forms = [words.join(''), withoutTitles(words).join('')];
  if (otherPlaces.some((place) => forms.includes(place))) return [];
  const near = [...indexNames(all).byLetters]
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
