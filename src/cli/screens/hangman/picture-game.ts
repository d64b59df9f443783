// Lays out a picture game: the picture as large as fits, the figure and letters at its right, and the puzzle below.
import { printable } from '../../../core/text/wording.ts';
import type { Picture } from '../../../tools/pictures.ts';
import type { Size } from '../pictures/blocks.ts';
import { drawInBlocks, drawOutline } from '../pictures/characters.ts';
import { type PictureStyle, sizeForShape } from '../pictures/style.ts';
import type { Frame, Graphics } from '../screen.ts';
import { padded, shortened, sideBySide, spaces, widthOf, wrap } from '../text.ts';
import { drawPuzzle, LETTERINGS } from './puzzle.ts';
import { drawFigureAndLetters, drawLetters, type GameScene } from './status.ts';

const MOST_PICTURE_ROWS = 22;
/** The puzzle is written smaller if that leaves the picture this many rows, at which most things are easy to see. */
const CLEAR_PICTURE_ROWS = 10;
/** The panel beside the picture needs this many columns with no figure, and this many with the small one. */
const [NARROWEST_PANEL, PANEL_WITH_FIGURE] = [16, 37];
/** Each size of figure is listed with the room that the panel needs to show it. */
const FIGURE_SIZES = [
  { size: 'large', columns: 51, rows: 13 },
  { size: 'small', columns: PANEL_WITH_FIGURE, rows: 10 },
] as const;

/** Returns the lines of the game, and where among them the terminal is to draw an image. */
export function drawPictureGame(scene: GameScene, picture: Picture, room: Size, style: PictureStyle): Frame {
  const { board, reply, paint } = scene;
  const puzzles = LETTERINGS.map((lettering) => drawPuzzle(board, reply.about, lettering, room.columns, paint)).filter(
    (lines) => lines !== undefined,
  );
  const puzzle = puzzles.find(({ length }) => room.rows - length >= CLEAR_PICTURE_ROWS) ?? puzzles.at(-1) ?? [];
  const rowsAbove = room.rows - puzzle.length;
  const gap = room.columns < 60 ? 2 : 4;
  // A wide window keeps room for the small figure. In a narrow one, the picture matters more.
  const panelColumns = room.columns < 70 ? NARROWEST_PANEL : PANEL_WITH_FIGURE;
  const size = fitSquare({ columns: room.columns - gap - panelColumns, rows: rowsAbove }, style.graphics);

  const panelRoom = { columns: room.columns - gap - size.columns, rows: rowsAbove };
  const panel = drawPanel(scene, panelRoom, !style.graphics && !style.blocks);
  const top = sideBySide(drawPicture(picture, size, style), gap, panel);
  const margin = Math.max(0, (room.columns - Math.max(...top.map(widthOf))) >> 1);
  return {
    lines: [...top.map((line) => spaces(margin) + line), ...(top.length < rowsAbove ? [''] : []), ...puzzle],
    placements: [{ name: board.clue as string, size, row: (top.length - size.rows) >> 1, column: margin }],
  };
}

export function fitSquare(room: Size, graphics: Graphics | undefined): Size {
  let rows = Math.max(1, Math.min(room.rows, MOST_PICTURE_ROWS));
  while (rows > 1 && sizeForShape(rows, 1, graphics).columns > room.columns) rows--;
  return sizeForShape(rows, 1, graphics);
}

export function drawPicture(picture: Picture, size: Size, style: PictureStyle): string[] {
  if (style.graphics) return Array(size.rows).fill(spaces(size.columns));
  return style.blocks ? drawInBlocks(picture, size, style.trueColour) : drawOutline(picture, size);
}

/** Draws the topic over the figure and the letters. Its size stays the same all game, so the picture does not move. */
function drawPanel(scene: GameScene, room: Size, showsEmoji: boolean): string[] {
  const { board, paint } = scene;
  const { size } = FIGURE_SIZES.find(({ columns, rows }) => columns <= room.columns && rows <= room.rows) ?? {};
  const status = size ? drawFigureAndLetters(scene, size, room.columns) : drawLetters(scene, room.columns);
  const width = Math.max(...status.map(widthOf));
  // The terminal's own emoji helps where there is only a line drawing. It comes last, as fonts differ on its width.
  const topic = printable(`${board.category?.toUpperCase() ?? ''}${showsEmoji ? ` ${board.clue}` : ''}`);
  const translation = wrap(board.english ? `In English: ${printable(board.english)}` : '', width);
  const heading = [paint.bold(paint.cyan(shortened(topic, width))), ...translation.map(paint.bold)];
  // The translation takes the blank line under the topic, and then the first lines of the status.
  const lines = [...heading, ...['', ...status].slice(translation.length)];
  return lines.slice(0, room.rows).map((line) => padded(line, width));
}
