import { distance } from 'fastest-levenshtein';

/** A word of this length or more may have two wrong letters. A shorter word may have only one. */
const LONG_WORD = 7;
const SHORTEST_TYPO = 3;

/** Finds the word that someone probably meant to type, in any case. Returns undefined if no word is close. */
export function findIntendedWord(typed: string, words: readonly string[]): string | undefined {
  if (typed.length < SHORTEST_TYPO) return undefined;
  return words
    .map((word) => ({ word, typos: countTypos(typed.toLowerCase(), word.toLowerCase()) }))
    .filter(({ word, typos }) => typos <= (word.length >= LONG_WORD ? 2 : 1))
    .sort((one, other) => one.typos - other.typos)[0]?.word;
}

/** A letter that is added, dropped or changed is one typo, and so are two letters that have changed places. */
function countTypos(typed: string, word: string): number {
  const edits = distance(typed, word);
  const sorted = (text: string): string => [...text].sort().join('');
  return edits === 2 && sorted(typed) === sorted(word) ? 1 : edits;
}
