// A role is a kind of word, such as everyday speech, a surname, or the first word of a place's name.
// The clue and a word's position in the puzzle say which roles are likely.

/** The relative odds that a word of a puzzle plays each role. The lexicon has every word's chance in each role. */
export type Mix = readonly number[];

export const ROLE_COUNT = 9;

/** There is a mix for a word that stands alone, for one with more to follow, and for the last of several. */
type Mixes = Record<'only' | 'leading' | 'last', Mix>;

// These percentages were fitted to the first 600 bundled puzzles, and smoothed. The later puzzles are kept for testing.
// biome-ignore format: a table
const MIXES = {
  //                    speech  dictionary name    person      place       thing
  //                                            lead  last  lead  last  lead  last
  person:    { only:    [   1,      4,      30,    4,   45,    0,    0,    0,    4],
               leading: [   3,      2,      20,   68,    1,    1,    0,    3,    0],
               last:    [   0,      8,      15,    1,   64,    0,    1,    1,    2] },
  place:     { only:    [   0,      2,       5,    0,    1,    1,   86,    0,    2],
               leading: [   2,      1,       3,    0,    0,   90,    1,    1,    0],
               last:    [   0,      1,       4,    0,    1,    1,   88,    0,    3] },
  thing:     { only:    [   0,      5,       1,    0,    0,    0,    0,    1,   92],
               leading: [   1,      3,       2,    0,    0,    2,    0,   89,    2],
               last:    [   1,      3,       1,    0,    0,    0,    0,    1,   93] },
  title:     { only:    [   2,     25,      33,    1,    3,    1,    5,    3,   15],
               leading: [  57,      8,       2,    3,    1,    9,    1,   17,    1],
               last:    [   4,     38,       9,    3,    3,    4,    4,   13,   19] },
  character: { only:    [   0,      3,      74,    2,   12,    0,    0,    0,    3],
               leading: [  14,      6,      19,   49,    1,    2,    0,    7,    1],
               last:    [   0,     10,      28,    1,   25,    1,    1,   14,   18] },
  unknown:   { only:    [   3,     35,      10,    1,    3,    0,   10,    1,   35],
               leading: [  25,      8,       8,   20,    1,   17,    1,   18,    1],
               last:    [   3,     16,      11,    1,   19,    1,   18,    5,   24] },
} satisfies Record<string, Mixes>;

const CLUE_WORDS: [RegExp, Mixes][] = [
  [/^(fictional )?characters?$/i, MIXES.character],
  [/^(person or group|(famous )?(person|people)|names?)$/i, MIXES.person],
  [/^(places?|countr(y|ies)|cit(y|ies)|capitals?)$/i, MIXES.place],
  [/^(things?|objects?|animals?|foods?)$/i, MIXES.thing],
  [/^(titles?|books?|films?|movies?|songs?|phrases?)$/i, MIXES.title],
];

/** Returns the mix for word number `at`, counted from 0, of a puzzle with this many words. */
export function chooseMix(category: string | null, at: number, words: number): Mix {
  const mixes = CLUE_WORDS.find(([pattern]) => pattern.test(category ?? ''))?.[1] ?? MIXES.unknown;
  if (words === 1) return mixes.only;
  return at < words - 1 ? mixes.leading : mixes.last;
}
