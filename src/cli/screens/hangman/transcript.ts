import type { Reply } from '../../../core/game.ts';
import type { HangmanBoard } from '../../../core/hangman/board-schema.ts';
import { ALPHABET, cellsOf } from '../../../core/letters.ts';
import { printable } from '../../../core/wording.ts';
import type { Paint } from '../../colour.ts';
import { endLines, helpLines, paintReply, showsBoard } from '../common-lines.ts';
import { clueOf, titleOf, wrongLetters } from './facts.ts';
import { drawGallows, SMALL_GALLOWS } from './gallows.ts';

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
