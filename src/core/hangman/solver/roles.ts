// A role is a kind of word, such as everyday speech, a surname, or the first word of a place's name.
// The kind of puzzle and a word's position in it say which roles are likely.
import NOUNS from '../../../../data/solver/nouns.json';
import MIXES from './mixes.json';

/**
 * The percentage of words that play each role. The roles are, in order: speech, word, name, firstName, surname,
 * placeStart, place, thingStart, thing, animal, kindOfPerson, adjective and vocabulary.
 * scripts/tune-solver.js fits the mixes.
 */
export type Mix = readonly number[];

export const ROLE_COUNT = 13;

/** The kind `any` is for a puzzle whose kind is not known. */
export type Kind = keyof typeof MIXES;

export const KINDS = Object.keys(NOUNS) as (keyof typeof NOUNS)[];

/** The nouns by which a clue or a category names each kind of puzzle. */
const KIND_BY_NOUN = new Map(KINDS.flatMap((kind) => NOUNS[kind].flatMap(addPlurals).map((noun) => [noun, kind])));

/** Returns the noun with each regular plural that it might have. */
function addPlurals(noun: string): string[] {
  return [noun, `${noun}s`, `${noun}es`, noun.replace(/y$/, 'ies')];
}

/**
 * Returns the kind of puzzle that a clue names, if it names one. The last known noun before any preposition decides,
 * so "movie characters" and "a character in a film" both name a character.
 */
export function readKind(clue: string | null): Kind | undefined {
  const text = clue?.toLowerCase() ?? '';
  // The answer to "a person who teaches" is an ordinary word, and not a name.
  if (/\b(who|where|which|that)\b/.test(text)) return undefined;
  if (/^(first |last |sur)?names?$/.test(text)) return 'person';
  const [subject = ''] = text.split(/\b(?:of|in|on|at|by|for|from|to|with)\b/);
  return subject
    .split(/[^a-z]+/)
    .map((word) => KIND_BY_NOUN.get(word))
    .findLast(Boolean);
}

/** Returns the mix for word number `at`, counted from 0, of a puzzle with this many words. */
export function chooseMix(kind: Kind, at: number, wordCount: number): Mix {
  const { only, first, middle, last } = MIXES[kind];
  if (wordCount === 1) return only;
  if (at === 0) return first;
  return at < wordCount - 1 ? middle : last;
}
