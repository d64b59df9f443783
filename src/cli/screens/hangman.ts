import type { Reply } from '../../core/game.ts';
import type { HangmanBoard } from '../../core/hangman/board-schema.ts';
import { printable } from '../../core/wording.ts';
import type { Paint } from '../colour.ts';
import { changesBoard, endLine, helpLines, paintReply, type Screen } from './screen.ts';

const TITLE = [
  '╷ ╷  ╭─╮  ╭╮╷  ╭─╮  ╭┬╮  ╭─╮  ╭╮╷',
  '├─┤  ├─┤  │││  │╶╮  │││  ├─┤  │││    Hangman: solve it before the sixth miss.',
  '╵ ╵  ╵ ╵  ╵╰╯  ╰─╯  ╵ ╵  ╵ ╵  ╵╰╯',
];

/** Each digit is where that miss draws its part. */
const GALLOWS = [
  '   ┏━━━━━━━┑     ',
  '   ┃       │     ',
  '   ┃       1     ',
  '   ┃      324    ',
  '   ┃      5 6    ',
  '   ┃             ',
  '   ┃             ',
  ' ━━┻━━━━━━━━━━   ',
];
const PARTS = ['O', '|', '/', '\\', '/', '\\'];

export function hangmanScreen(paint: Paint): Screen<HangmanBoard> {
  const said = (reply: Reply): string[] =>
    reply.message ? [paintReply(reply, reply.message, paint)] : helpLines(reply, paint);
  const splash = ['', ...TITLE.map((line) => `  ${paint.cyan(line)}`)];
  return {
    splash,
    frame: (board, reply, underSplash) => [
      ...(underSplash || reply.event === 'help' ? [] : splash),
      '',
      ...drawBoard(board, paint),
      '',
      ...(reply.event === 'help' ? said(reply) : [`  ${said(reply).join('')}`]),
      board.status === 'playing'
        ? paint.dim('  Type a letter and press Enter, or: solve ANSWER, giveup, new, help, quit')
        : `  ${endLine(board, paint)} Type new or quit.`,
      '',
    ],
    transcript(board, reply) {
      if (!changesBoard(reply)) return said(reply);
      return [
        ...said(reply),
        ...drawBoard(board, paint),
        ...(board.status === 'playing' ? [] : [endLine(board, paint)]),
      ];
    },
  };
}

function drawBoard(board: HangmanBoard, paint: Paint): string[] {
  const missed = [...board.guessed].filter((letter) => !board.mask.includes(letter));
  const beside = [
    paint.dim(board.number === null ? 'Your own puzzle' : `Puzzle ${board.number}`),
    board.clue === null ? '' : `Clue: ${paint.cyan(printable(board.clue))}`,
    '',
    drawPuzzle(board, paint),
    '',
    drawPool('ABCDEFGHIJKLM', board, paint),
    drawPool('NOPQRSTUVWXYZ', board, paint),
    `Misses: ${board.misses} of ${board.maxMisses}  ${missed.map(paint.red).join(' ')}`,
  ];
  return GALLOWS.map((line, index) => `${drawFigure(line, board, paint)}   ${beside[index]}`.trimEnd());
}

function drawFigure(line: string, { misses, status }: HangmanBoard, paint: Paint): string {
  const colour = status === 'lost' ? paint.red : paint.bold;
  return line.replace(/\d/g, (miss) => (Number(miss) <= misses ? colour(PARTS[Number(miss) - 1]) : ' '));
}

function drawPuzzle({ mask, status }: HangmanBoard, paint: Paint): string {
  const spaced = [...mask].join(' ');
  return paint.bold(status === 'won' ? paint.green(spaced) : spaced);
}

/** A used letter becomes a dash: not every terminal can strike text through, and a pipe cannot. */
function drawPool(letters: string, { guessed, mask }: HangmanBoard, paint: Paint): string {
  const struck = (letter: string): string => (mask.includes(letter) ? paint.green('-') : paint.red('-'));
  return [...letters].map((letter) => (guessed.includes(letter) ? struck(letter) : letter)).join(' ');
}
