import type { HangmanBoard } from '../../../core/play/protocol.ts';
import type { Paint } from '../../io/colour.ts';

/** A drawing, and under it the same shape in which each digit is the miss that draws that cell. */
export interface Gallows {
  whole: string[];
  parts: string[];
  /** For a game that is won. */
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
