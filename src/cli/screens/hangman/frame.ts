import type { HangmanBoard } from '../../../core/play/protocol.ts';
import { ALPHABET } from '../../../core/text/letters.ts';
import { printable } from '../../../core/text/wording.ts';
import type { Paint } from '../../io/colour.ts';
import { footerOf, helpTable, roundLine } from '../common-lines.ts';
import type { Frame, Scene, Window } from '../screen.ts';
import { apart, atMost, centred, padded, shortened, spaces, widthOf, wrap } from '../text.ts';
import { clueOf, titleOf, wrongLetters } from './board-text.ts';
import { drawGallows, type Gallows, LARGE_GALLOWS, SMALL_GALLOWS } from './gallows.ts';
import { BIG, drawPuzzle, type Lettering, NARROW_TILES, SPACED, TILES } from './puzzle.ts';

const WIDEST_PROSE = 78;
/** This many lines are kept for the footer, so that the drawing does not move when a reply is longer or shorter. */
const FOOTER_ROWS = 3;

/** The arrangements go from the largest to the smallest. The first that fits the window is drawn. */
const ARRANGEMENTS: [Lettering, Gallows | undefined][] = [
  [BIG, LARGE_GALLOWS],
  [BIG, SMALL_GALLOWS],
  [TILES, SMALL_GALLOWS],
  [NARROW_TILES, SMALL_GALLOWS],
  [SPACED, SMALL_GALLOWS],
  [SPACED, undefined],
];

export function drawFrame(scene: Scene<HangmanBoard>, window: Window, paint: Paint): Frame {
  const columns = window.columns - 2;
  const prose = Math.min(columns, WIDEST_PROSE);
  const room = window.rows - 1 - Math.max(footerOf(scene, prose, paint).length, FOOTER_ROWS);
  const body = fittingBody(scene, columns, room, paint);
  const footer = footerOf(scene, prose, paint, window.rows - 1 - body.length);
  const spare = room - body.length;
  const blank = (rows: number): string[] => Array(Math.max(0, rows)).fill('');
  const under = spare < 0 ? 0 : Math.min(2, (spare + 1) >> 1) + Math.max(0, FOOTER_ROWS - footer.length);
  const margin = (window.columns - prose) >> 1;
  const top = [header(scene, columns, paint), ...blank(spare >> 1), ...body].map((line) => ` ${line}`);
  return { margin, lines: [...top, ...blank(under), ...footer.map((line) => spaces(margin) + line)] };
}

function header({ board, round, score }: Scene<HangmanBoard>, columns: number, paint: Paint): string {
  const [name, which] = [paint.bold('HANGMAN'), round ? roundLine(round) : titleOf(board)];
  const choices = [`${name}  ${which}`, which, which.replace(/^Round |, seed.*/g, '')];
  const left = choices.find((text) => widthOf(text) + widthOf(score) + 2 <= columns);
  return left ? apart(left, score, columns) : shortened(score, columns);
}

function fittingBody(scene: Scene<HangmanBoard>, columns: number, room: number, paint: Paint): string[] {
  const { board, reply } = scene;
  const clue = atMost(wrap(board.clue ? `Clue: ${printable(clueOf(board))}` : '', columns), 2, columns).flatMap(
    (line) => centred([paint.bold(paint.cyan(line))], columns),
  );
  const help = centred(helpTable(reply, columns, paint), columns);
  let body: string[] = [];
  for (const [lettering, gallows] of ARRANGEMENTS) {
    const puzzle = drawPuzzle(board, reply.about, lettering, columns, paint);
    if (!puzzle) continue;
    const under = help.length > 0 ? help : centred(gallowsAndPool(board, gallows, columns, paint), columns);
    const hasSpareRow = clue.length + puzzle.length + under.length < room;
    body = [...clue, ...puzzle, ...(hasSpareRow ? [''] : []), ...under];
    if (body.length <= room) return body;
  }
  return help.length > 0 ? help : body;
}

function gallowsAndPool(board: HangmanBoard, gallows: Gallows | undefined, columns: number, paint: Paint): string[] {
  const { misses, maxMisses, guessed } = board;
  const pool = [...ALPHABET].map((letter) => (guessed.includes(letter) ? paint.dim('·') : letter.toLowerCase()));
  const wrong = paint.red(wrongLetters(board).join(' '));
  const count = `Misses ${misses} of ${maxMisses}`;
  if (!gallows) return [`${count}  ${wrong}`, ...(board.status === 'playing' ? [`Unused ${pool.join('')}`] : [])];

  const drawing = drawGallows(gallows, board, paint);
  const left = widthOf(drawing[0] ?? '') + (columns < 50 ? 1 : 5);
  const meter = paint.red('● '.repeat(misses)) + paint.dim('○ '.repeat(maxMisses - misses));
  const beside = [
    paint.dim('Unused letters'),
    pool.slice(0, 13).join(' '),
    pool.slice(13).join(' '),
    '',
    `${paint.dim('Misses')}  ${meter}`,
    `${spaces(8)}${wrong}`,
  ];
  const from = (drawing.length - beside.length) >> 1;
  return drawing.map((line, row) => padded(line, left) + (beside[row - from] ?? ''));
}
