import type { HangmanBoard } from '../../../core/play/protocol.ts';
import { baseLetter, cellsOf } from '../../../core/text/letters.ts';

export function titleOf({ number, date }: HangmanBoard): string {
  if (date) return `Daily ${date}`;
  return number === null ? 'Your own puzzle' : `Puzzle ${number}`;
}

/** The guessed letters that are not in the puzzle. */
export function wrongLetters({ guessed, mask }: HangmanBoard): string[] {
  const found = cellsOf(mask).map(baseLetter);
  return [...guessed].filter((letter) => !found.includes(letter));
}

/** The clue, after its category if it is a hint from a list. */
export function clueOf({ clue, category }: HangmanBoard): string {
  return category && category !== clue ? `${category}: ${clue}` : (clue ?? '');
}
