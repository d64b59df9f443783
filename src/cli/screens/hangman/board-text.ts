// The full screen, the transcript and the spoken form all describe a Hangman board with these pieces of text.
import type { HangmanBoard } from '../../../core/play/protocol.ts';
import { answerKey, letterOf } from '../../../core/text/alphabet.ts';
import { cellsOf } from '../../../core/text/letters.ts';
import { printable } from '../../../core/text/wording.ts';
import { readPictureWords } from '../../../tools/picture-words.ts';

export function titleOf({ number, date, picture }: HangmanBoard): string {
  if (date) return `Daily ${date}`;
  return number === null ? 'Your own puzzle' : `${picture ? 'Picture' : 'Puzzle'} ${number}`;
}

/** The language matters: in Turkish, I becomes ı and İ becomes i. */
export function toLowerCase(letter: string, { language }: HangmanBoard): string {
  return language ? letter.toLocaleLowerCase(language) : letter.toLowerCase();
}

/** Returns the alphabet in lower case, with the mark in place of each letter that has been tried. */
export function unusedLetters(board: HangmanBoard, mark: string): string[] {
  return [...board.alphabet].map((letter) => (board.guessed.includes(letter) ? mark : toLowerCase(letter, board)));
}

/** Returns the guessed letters that are not in the puzzle. */
export function wrongLetters({ guessed, mask, alphabet }: HangmanBoard): string[] {
  const found = cellsOf(mask).map((cell) => letterOf(cell, alphabet));
  return [...guessed].filter((letter) => !found.includes(letter));
}

/** Returns the clue, safe to print. A hint from a word list, or a picture word's emoji, comes after its category. */
export function clueOf({ clue, category }: HangmanBoard): string {
  return printable(category && category !== clue ? `${category}: ${clue}` : (clue ?? ''));
}

/**
 * Returns the clue for a player who cannot see a picture. That is the English name, or the topic if the English name
 * is the answer. It is the answer in English, and also for a word such as TAXI in most languages.
 */
export function clueInWords(board: HangmanBoard): string {
  if (!board.picture) return clueOf(board);
  const word = readPictureWords(board.language ?? 'en').find(({ emoji }) => emoji === board.clue);
  const isAnswer = !word || answerKey(word.name) === answerKey(word.english);
  return isAnswer ? printable(board.category ?? '') : word.english.toUpperCase();
}

/** Returns the English name of a finished picture game in another language, and no lines for any other game. */
export function translationLines({ english }: HangmanBoard): string[] {
  return english ? [`In English: ${printable(english)}.`] : [];
}
