// A role is a kind of word, such as everyday speech, a surname, or the first word of a place's name.
// The kind of puzzle and a word's position in it say which roles are likely.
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

/** The nouns by which a clue or a category names each kind of puzzle. */
const NOUNS: [Kind, string][] = [
  ['character', 'character hero heroine superhero villain'],
  [
    'person',
    'person people celebrity actor actress singer musician composer band artist painter author writer poet ' +
      'scientist inventor explorer president politician leader athlete player footballer',
  ],
  [
    'place',
    'place location geography country nation state city capital town continent island mountain river lake landmark',
  ],
  ['title', 'title book novel film movie song album musical show series game phrase saying idiom proverb'],
  [
    'thing',
    'thing object item animal bird fish insect mammal pet plant flower tree food fruit vegetable drink tool ' +
      'instrument vehicle clothes clothing furniture',
  ],
];

export const KINDS = NOUNS.map(([kind]) => kind);

const KIND_BY_NOUN = new Map(
  NOUNS.flatMap(([kind, nouns]) =>
    nouns
      .split(' ')
      .flatMap(addPlurals)
      .map((noun) => [noun, kind]),
  ),
);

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
