// Lays out the whole screen of a Hangman game: a header, the game in the middle, and the replies under it.
import type { HangmanBoard } from '../../../core/play/protocol.ts';
import { readEmojiPicture } from '../../../tools/pictures.ts';
import type { Paint } from '../../io/colour.ts';
import { footerOf, helpTable, roundLine } from '../common-lines.ts';
import type { Size } from '../pictures/blocks.ts';
import type { PictureStyle } from '../pictures/style.ts';
import type { Frame, Scene, Window } from '../screen.ts';
import { apart, atMost, centred, shortened, spaces, widthOf, wrap } from '../text.ts';
import { clueInWords, titleOf, translationLines } from './board-text.ts';
import { FIGURES, type FigureName, withFigureStep } from './figures.ts';
import { drawPictureGame } from './picture-game.ts';
import { BIG, drawPuzzle, type Lettering, NARROW_TILES, SPACED, TILES } from './puzzle.ts';
import { drawBriefStatus, drawFigureAndLetters, type GameScene } from './status.ts';

const WIDEST_PROSE = 78;
/** This many lines are kept for the footer, so that the drawing does not move when a reply is longer or shorter. */
const FOOTER_ROWS = 3;

/** The arrangements go from the largest to the smallest. The first that fits the window is drawn. */
const ARRANGEMENTS: [Lettering, 'large' | 'small' | undefined][] = [
  [BIG, 'large'],
  [BIG, 'small'],
  [TILES, 'small'],
  [NARROW_TILES, 'small'],
  [SPACED, 'small'],
  [SPACED, undefined],
];

/** With no `style`, a picture game gets its clue in words. */
type Look = { style?: PictureStyle; figure?: FigureName; paint: Paint };

export function drawFrame(given: Scene<HangmanBoard>, window: Window, { style, figure: chosen, paint }: Look): Frame {
  const { board, reply } = given;
  const figure = FIGURES[chosen ?? (board.picture ? 'snowman' : 'gallows')];
  const scene = { ...given, reply: withFigureStep(reply, board, figure), figure, paint };
  const columns = window.columns - 2;
  const prose = Math.min(columns, WIDEST_PROSE);
  const picture = style && board.picture && reply.event !== 'help' && readEmojiPicture(board.clue ?? '');
  // A long footer makes an ordinary game smaller. A picture keeps its size, and the footer is cut instead.
  const rows = window.rows - 1 - Math.max(picture ? 0 : footerOf(scene, prose, paint).length, FOOTER_ROWS);
  const { lines: body, placements = [] }: Frame = picture
    ? drawPictureGame(scene, picture, { columns, rows }, { ...style, graphics: window.graphics })
    : { lines: drawWordGame(scene, { columns, rows }) };

  const spare = rows - body.length;
  const { header, aside } = drawHeader(scene, columns);
  const above = [header, ...blankLines(spare >> 1)];
  const footer = footerOf(scene, prose, paint, window.rows - above.length - body.length);
  const gap = Math.min(2, (spare + 1) >> 1) + Math.max(0, FOOTER_ROWS - footer.length);
  const under = blankLines(Math.min(gap, window.rows - above.length - body.length - footer.length));
  const margin = (window.columns - prose) >> 1;
  const game = [...above, ...body].map((line) => ` ${line}`);
  const placed = placements.map((one) => ({ ...one, row: one.row + above.length, column: one.column + 1 }));
  const lines = [...game, ...under, ...footer.map((line) => spaces(margin) + line)];
  return { margin, aside, lines, placements: placed };
}

function blankLines(count: number): string[] {
  return Array(Math.max(0, count)).fill('');
}

/** If the title and the score do not fit on one line, the score goes beside the prompt. */
function drawHeader(scene: GameScene, columns: number): { header: string; aside?: string } {
  const { board, round, heading, score, paint } = scene;
  const title = heading ?? (round ? roundLine(round) : titleOf(board));
  const choices = [`${paint.bold('HANGMAN')}  ${title}`, title, title.replace(/^Round /, '')];
  const left = choices.find((text) => widthOf(text) + widthOf(score) + 2 <= columns);
  return left ? { header: apart(left, score, columns) } : { header: shortened(title, columns), aside: score };
}

/** Draws the clue, the puzzle, and under them either the status or the table of moves. */
function drawWordGame(scene: GameScene, { columns, rows }: Size): string[] {
  const { board, reply, paint } = scene;
  // Help hides the picture, and must not show its English name instead.
  const hasClue = board.clue && !(board.picture && reply.event === 'help');
  const clueText = translationLines(board)[0] ?? (hasClue ? `Clue: ${clueInWords(board)}` : '');
  const clue = atMost(wrap(clueText, columns), 2, columns).flatMap((line) =>
    centred([paint.bold(paint.cyan(line))], columns),
  );
  const help = centred(helpTable(reply, columns, paint), columns);
  let body: string[] = [];
  for (const [lettering, size] of ARRANGEMENTS) {
    const puzzle = drawPuzzle(board, reply.about, lettering, columns, paint);
    if (!puzzle) continue;
    const status = size ? drawFigureAndLetters(scene, size, columns) : drawBriefStatus(scene, columns);
    const under = help.length > 0 ? help : centred(status, columns);
    const hasSpareRow = clue.length + puzzle.length + under.length < rows;
    body = [...clue, ...puzzle, ...(hasSpareRow ? [''] : []), ...under];
    if (body.length <= rows) return body;
  }
  return help.length > 0 ? help : body;
}
