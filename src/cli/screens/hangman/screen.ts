import type { Reply } from '../../../core/play/game.ts';
import type { HangmanBoard } from '../../../core/play/protocol.ts';
import { ALPHABET, baseLetter, cellsOf } from '../../../core/text/letters.ts';
import { count, printable } from '../../../core/text/wording.ts';
import type { Paint } from '../../io/colour.ts';
import { endLines, helpLines, listed, paintReply, showsBoard, spokenHelp, spokenLetters } from '../common-lines.ts';
import type { Screen } from '../screen.ts';
import { clueOf, titleOf, wrongLetters } from './board-text.ts';
import { drawGallows, SMALL_GALLOWS } from './gallows.ts';

export function hangmanScreen(paint: Paint): Screen<HangmanBoard> {
  return {
    wrongAnswer: 'loses the game',
    howToPlay: 'Type a letter or the answer',
    transcript: (board, reply) => transcript(board, reply, paint),
    speech,
    async layout() {
      const { drawFrame } = await import('./frame.ts');
      return { wantsImages: false, frame: (scene, window) => drawFrame(scene, window, paint) };
    },
  };
}

export function transcript(board: HangmanBoard, reply: Reply, paint: Paint): string[] {
  const said = reply.message ? [paintReply(reply, reply.message, paint)] : helpLines(reply, paint);
  return showsBoard(reply) ? [...said, ...drawBoard(board, paint), ...endLines(board)] : said;
}

function drawBoard(board: HangmanBoard, paint: Paint): string[] {
  const beside = [
    paint.dim(titleOf(board)),
    board.clue === null ? '' : `Clue: ${paint.cyan(printable(clueOf(board)))}`,
    paint.bold(cellsOf(board.mask).join(' ')),
    '',
    `Unused: ${[...ALPHABET].map((letter) => (board.guessed.includes(letter) ? '-' : letter.toLowerCase())).join(' ')}`,
    `Misses: ${board.misses} of ${board.maxMisses}  ${wrongLetters(board).map(paint.red).join(' ')}`,
  ];
  return drawGallows(SMALL_GALLOWS, board, paint).map((line, index) => ` ${line}   ${beside[index]}`.trimEnd());
}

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
