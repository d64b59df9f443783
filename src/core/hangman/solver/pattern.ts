import { ALPHABET, baseLetter, cellsOf } from '../../text/letters.ts';

export const BLANK = -1;

/** What is known of one word. A letter is a number from 0 for A, and a set of letters has a bit for each. */
export interface Pattern {
  /** A letter, or BLANK. */
  cells: number[];
  shown: number;
  tried: number;
}

/** Digits and punctuation divide words as spaces do, and an accent is dropped. */
export function patternsOf(mask: string, guessed: string): Pattern[] {
  const plain = cellsOf(mask).map((cell) => (cell === '_' ? cell : baseLetter(cell)));
  const tried = setOf(lettersOf(guessed));
  return (plain.join('').match(/\S+/g) ?? []).map(lettersOf).map((cells) => ({ cells, shown: setOf(cells), tried }));
}

function lettersOf(text: string): number[] {
  return text.split('').map((letter) => ALPHABET.indexOf(letter));
}

function setOf(letters: number[]): number {
  return letters.reduce((set, letter) => (letter === BLANK ? set : set | (1 << letter)), 0);
}
