import type { HangmanBoard } from '../../../core/play/protocol.ts';
import type { Paint } from '../../io/colour.ts';

/** The parts are the ground, the post, the beam and the rope, and then the six parts of the figure. */
const [ALL_PARTS, FIGURE_PARTS] = [10, 6];

export interface Gallows {
  whole: string[];
  /** This has the shape of `whole`. Each digit is the part that the cell belongs to, in the order of drawing. */
  parts: string[];
  /** This is drawn when the game is won. */
  free: string[];
}

export const LARGE_GALLOWS: Gallows = {
  whole: [
    ' ┏━━━━━━━━━━━┑     ',
    ' ┃ ╱         │     ',
    ' ┃╱        ╭─┴─╮   ',
    ' ┃         │o o│   ',
    ' ┃         ╰─┬─╯   ',
    ' ┃          ╱│╲    ',
    ' ┃         ╱ │ ╲   ',
    ' ┃          ╱ ╲    ',
    ' ┃         ╱   ╲   ',
    ' ┃                 ',
    '━┻━━━━━━━━━━━━━━━━━',
  ],
  parts: [
    ' 1222222222223',
    ' 1 2         3',
    ' 12        44444',
    ' 1         44444',
    ' 1         44444',
    ' 1          657',
    ' 1         6 5 7',
    ' 1          8 9',
    ' 1         8   9',
    ' 1',
    '0100000000000000000',
  ],
  free: [
    ' ┏━━━━━━━━━━━┑     ',
    ' ┃ ╱               ',
    ' ┃╱                ',
    ' ┃         ╭───╮   ',
    ' ┃       ╲ │^ ^│ ╱ ',
    ' ┃        ╲╰─┬─╯╱  ',
    ' ┃         ──┼──   ',
    ' ┃           │     ',
    ' ┃          ╱ ╲    ',
    ' ┃         ╱   ╲   ',
    '━┻━━━━━━━━━━━━━━━━━',
  ],
};

export const SMALL_GALLOWS: Gallows = {
  whole: [' ┏━━━━━┑   ', ' ┃     O   ', ' ┃    /|\\  ', ' ┃    / \\  ', ' ┃         ', '━┻━━━━━━━━━'],
  parts: [' 1222223', ' 1     4', ' 1    657', ' 1    8 9', ' 1', '01000000000'],
  free: [' ┏━━━━━┑   ', ' ┃         ', ' ┃    \\O/  ', ' ┃     |   ', ' ┃    / \\  ', '━┻━━━━━━━━━'],
};

/** Draws the gallows as far as the misses go. With any number of misses allowed, the last one completes the drawing. */
export function drawGallows({ whole, parts, free }: Gallows, board: HangmanBoard, paint: Paint): string[] {
  const { misses, maxMisses, status } = board;
  if (status === 'won') return free.map((line) => paint.green(line));
  // With over six misses, the first ones build the gallows. With fewer, each miss draws several parts of the figure.
  const partsToDraw = Math.max(maxMisses, FIGURE_PARTS);
  const drawn = ALL_PARTS - partsToDraw + Math.floor((misses * partsToDraw) / maxMisses);
  const paintFigure = status === 'lost' ? paint.red : paint.bold;
  return whole.map((line, row) =>
    line.replace(/\S/g, (cell, column: number) => {
      const part = Number(parts[row]?.[column]);
      if (part < ALL_PARTS - FIGURE_PARTS) return part < drawn ? cell : paint.dim('·');
      return part < drawn ? paintFigure(cell) : ' ';
    }),
  );
}
