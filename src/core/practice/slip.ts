// Where a wrong spelling differs from the right one.
import { diffArrays } from 'diff';
import type { Deal } from '../hangman/game.ts';
import { alphabetOf } from '../text/languages.ts';
import { cellsOf } from '../text/letters.ts';
import { compareTry } from './answers.ts';

/** One letter of a spelling. It is marked if the other spelling differs there. */
export interface MarkedLetter {
  letter: string;
  isMarked: boolean;
}

export interface Slip {
  typed: MarkedLetter[];
  right: MarkedLetter[];
}

export function markSlip(text: string, { phrase, language }: Deal): Slip {
  const { tried, answer } = compareTry(text, phrase, alphabetOf(language));
  const [typed, right] = [cellsOf(tried), cellsOf(answer)];
  const mark = (letters: string[], other: string[]): MarkedLetter[] =>
    letters.map((letter, at) => ({ letter, isMarked: letter !== other[at] }));
  // Of two letters that have changed places, a diff would mark only one.
  const inPlace = { typed: mark(typed, right), right: mark(right, typed) };
  if (typed.length === right.length && inPlace.typed.filter(({ isMarked }) => isMarked).length <= 2) return inPlace;

  const changes = diffArrays(typed, right);
  const side = (other: 'added' | 'removed'): MarkedLetter[] =>
    changes
      .filter((change) => !change[other])
      .flatMap(({ value, added, removed }) => value.map((letter) => ({ letter, isMarked: added || removed })));
  return { typed: side('added'), right: side('removed') };
}
