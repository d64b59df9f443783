import type { HangmanBoard } from '../../../core/play/protocol.ts';
import type { Paint } from '../../io/colour.ts';

export interface Gallows {
  whole: string[];
  /** This has the shape of `whole`. Each digit is the number of the miss that draws that cell. */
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
    '',
    '',
    '           11111',
    '           11111',
    '           11111',
    '            324',
    '           3 2 4',
    '            5 6',
    '           5   6',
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
  parts: ['', '       1', '      324', '      5 6'],
  free: [' ┏━━━━━┑   ', ' ┃         ', ' ┃    \\O/  ', ' ┃     |   ', ' ┃    / \\  ', '━┻━━━━━━━━━'],
};

export function drawGallows({ whole, parts, free }: Gallows, { misses, status }: HangmanBoard, paint: Paint): string[] {
  if (status === 'won') return free.map((line) => paint.green(line));
  const figure = status === 'lost' ? paint.red : paint.bold;
  return whole.map((line, row) =>
    line.replace(/\S/g, (cell, column: number) => {
      const miss = Number(parts[row]?.[column]);
      if (!miss) return cell;
      return miss <= misses ? figure(cell) : ' ';
    }),
  );
}
