import type { Reply } from '../../../core/game.ts';
import type { HangmanBoard } from '../../../core/hangman/board-schema.ts';
import { baseLetter, cellsOf } from '../../../core/letters.ts';
import { count, printable } from '../../../core/wording.ts';
import { endLines, listed, showsBoard, spokenHelp, spokenLetters } from '../common-lines.ts';
import { clueOf, titleOf, wrongLetters } from './facts.ts';

export function speech(board: HangmanBoard, reply: Reply): string[] {
  if (reply.event === 'help') return spokenHelp(reply);
  if (!showsBoard(reply)) return [reply.message];
  const said = reply.event === 'start' || reply.event === 'board' ? position(board) : [outcome(board, reply)];
  if (board.status !== 'playing') return [...said, ...endLines(board)];
  return [...said.slice(0, -1), `${said.at(-1)} ${count(board.maxMisses - board.misses, 'miss', 'misses')} left.`];
}

function outcome({ mask }: HangmanBoard, { event, about: letter, message }: Reply): string {
  if (letter === undefined) return message;
  if (event === 'miss') return `No ${letter}.`;
  const words = wordsOf(mask);
  const places = words.flatMap((word, index) => {
    const at = word.flatMap((cell, place) => (baseLetter(cell) === letter ? place + 1 : []));
    return at.length > 0 ? `${at.length > 1 ? 'letters' : 'letter'} ${listed(at)} of word ${index + 1}` : [];
  });
  return `${letter} is ${places.join(', and ')}.`;
}

function position(board: HangmanBoard): string[] {
  const words = wordsOf(board.mask);
  const clue = board.clue === null ? '' : ` Clue: ${printable(clueOf(board))}.`;
  const shape = `${count(words.length, 'word')}, of ${listed(words.map(({ length }) => length))} letters.`;
  const spelt = words.flatMap((word, index) =>
    word.every((cell) => cell === '_') ? [] : `Word ${index + 1}: ${spokenLetters(word)}.`,
  );
  const wrong = wrongLetters(board);
  return [
    `${titleOf(board)}.${clue} ${shape}`,
    ...spelt,
    ...(wrong.length > 0 ? [`Not in it: ${wrong.join(', ')}.`] : []),
  ];
}

function wordsOf(mask: string): string[][] {
  return mask.split(' ').map(cellsOf);
}
