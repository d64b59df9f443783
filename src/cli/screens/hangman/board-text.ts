// The full screen, the transcript and the spoken form all describe a Hangman board with these pieces of text.
import type { HangmanBoard } from '../../../core/play/protocol.ts';
import { baseLetter, cellsOf } from '../../../core/text/letters.ts';

export function titleOf({ number, date }: HangmanBoard): string {
  if (date) return `Daily ${date}`;
  return number === null ? 'Your own puzzle' : `Puzzle ${number}`;
}

/** Returns the guessed letters that are not in the puzzle. */
export function wrongLetters({ guessed, mask }: HangmanBoard): string[] {
  const found = cellsOf(mask).map(baseLetter);
  return [...guessed].filter((letter) => !found.includes(letter));
}

/** Returns the clue. A hint from a word list comes after its category. */
export function clueOf({ clue, category }: HangmanBoard): string {
  return category && category !== clue ? `${category}: ${clue}` : (clue ?? '');
}
