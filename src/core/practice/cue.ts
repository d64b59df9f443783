// What tells a player which word is asked for, without showing how it is spelt.
import type { Deal } from '../hangman/game.ts';
import { alphabetOf } from '../text/languages.ts';
import { cellsOf } from '../text/letters.ts';
import { compareTry, isSpeltRight, rightAnswers, spellingKey } from './answers.ts';

/** A shorter word is part of too many others for that to give its spelling away. */
const SHORTEST_BLANKED_PART = 4;

export interface LetterCue {
  first: string;
  /** Each different letter once, in an order that does not spell the word. */
  letters: string[];
  /** The first letter, and then `_` for each of the others. Spaces and hyphens show. */
  shape: string[];
}

export function letterCueOf({ phrase, language }: Deal): LetterCue {
  const cells = cellsOf(spellingKey(rightAnswers(phrase)[0] as string, alphabetOf(language)).replaceAll("'", ''));
  const inOrder = [...new Set(cells.filter((cell) => !' -'.includes(cell)))];
  const sorted = inOrder.toSorted();
  return {
    first: inOrder[0] as string,
    letters: sorted.join('') === inOrder.join('') ? sorted.reverse() : sorted,
    shape: cells.map((cell, at) => (at === 0 || ' -'.includes(cell) ? cell : '_')),
  };
}

/** A deal's clue already hides the word. This also hides it inside a longer one, as FRIEND is in "friendly". */
export function hideWord(text: string, { phrase }: Deal): string {
  return rightAnswers(phrase)
    .filter(({ length }) => length >= SHORTEST_BLANKED_PART)
    .reduce((rest, answer) => rest.replace(new RegExp(answer.replace(/[^\p{L}\p{M}]/gu, '.'), 'giu'), '___'), text);
}

/** Tells whether a wrong try was meant as another word: it is one of `phrases`, or over half of its letters differ. */
export function isOtherWord(typed: string, { phrase, language }: Deal, phrases: readonly string[]): boolean {
  const alphabet = alphabetOf(language);
  const { tried, answer, edits } = compareTry(typed, phrase, alphabet);
  const isFar = edits > Math.max(tried.length, answer.length) / 2;
  return isFar || phrases.some((other) => isSpeltRight(typed, other, alphabet));
}
