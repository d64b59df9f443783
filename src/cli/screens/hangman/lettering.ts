import type { Paint } from '../../io/colour.ts';
import { spaces } from '../text.ts';

/** `missed` is a letter that the player had not found when the game was lost. */
export interface Cell {
  text: string;
  kind: 'blank' | 'found' | 'missed' | 'given';
  ink: (text: string) => string;
}

/** One size of writing. `draw` gives a cell's lines, or nothing if it cannot be written this way. */
export interface Lettering {
  width: number;
  gap: number;
  space: number;
  splitsWords?: boolean;
  draw(cell: Cell, paint: Paint): string[] | undefined;
}

export const BIG_LETTER_WIDTH = 5;
const RULES = { blank: '▀▀▀▀▀', found: '▀▀▀▀▀', missed: '▀ ▀ ▀', given: '     ' };
const BOXES = { blank: '╭─╮│╰╯', found: '┏━┓┃┗┛', missed: '┌╌┐╎└┘', given: '      ' };

export const BIG: Lettering = {
  width: BIG_LETTER_WIDTH,
  gap: 1,
  space: 5,
  draw({ text, kind, ink }, paint) {
    const letter = kind === 'blank' ? Array<string>(4).fill(spaces(BIG_LETTER_WIDTH)) : bigLetter(text);
    const rule = kind === 'found' ? paint.dim : ink;
    return letter && [...letter.map(ink), rule(RULES[kind])];
  },
};

const tiles = (inset: number): Lettering => ({
  width: 3 + inset * 2,
  gap: 0,
  space: 2,
  draw({ text, kind, ink }, paint) {
    const [topLeft, edge = '', topRight, side, bottomLeft, bottomRight] = BOXES[kind];
    const [across, pad] = [edge.repeat(1 + inset * 2), spaces(inset)];
    const letter = kind === 'blank' ? ' ' : paint.bold(text);
    return [topLeft + across + topRight, side + pad + letter + pad + side, bottomLeft + across + bottomRight].map(ink);
  },
});

export const TILES = tiles(1);
export const NARROW_TILES = tiles(0);

export const SPACED: Lettering = {
  width: 1,
  gap: 1,
  space: 3,
  splitsWords: true,
  draw: ({ text, kind, ink }, paint) => [paint.bold(ink(kind === 'missed' ? text.toLowerCase() : text))],
};

/** Each character stands over the middle of its picture. */
const FACE = [
  [
    '  A     B     C     D     E     F     G     H     I     J     K     L     M     N     O     P   ',
    '▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀ █   █  ▀█▀      █ █  ▄▀ █     █▄ ▄█ █▄  █ ▄▀▀▀▄ █▀▀▀▄ ',
    '█▀▀▀█ █▀▀▀▄ █     █   █ █▀▀▀  █▀▀▀  █  ▀█ █▀▀▀█   █   ▄   █ █▀▀▄  █     █ ▀ █ █ ▀▄█ █   █ █▀▀▀  ',
    '▀   ▀ ▀▀▀▀   ▀▀▀▀ ▀▀▀▀  ▀▀▀▀▀ ▀      ▀▀▀  ▀   ▀  ▀▀▀   ▀▀▀  ▀   ▀ ▀▀▀▀▀ ▀   ▀ ▀   ▀  ▀▀▀  ▀     ',
  ],
  [
    "  Q     R     S     T     U     V     W     X     Y     Z     '     -     ,     .     !     ?   ",
    '▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ ▀▀█▀▀ █   █ █   █ █   █ ▀▄ ▄▀ ▀▄ ▄▀ ▀▀▀█▀   █                       █    ▀▀▀▄ ',
    '█ ▀▄▀ █▀▀█   ▀▀▀▄   █   █   █ ▀▄ ▄▀ █▄▀▄█  ▄▀▄    █    ▄▀          ▀▀▀    ▄           ▀     ▀▀  ',
    ' ▀▀ ▀ ▀   ▀ ▀▀▀▀    ▀    ▀▀▀    ▀   ▀   ▀ ▀   ▀   ▀   ▀▀▀▀▀              ▀      ▀     ▀     ▀   ',
  ],
];

/** Grave, acute, circumflex, tilde and diaeresis. */
const ACCENTS: Record<string, string> = {
  '': '     ',
  '\u0300': ' ▀▄  ',
  '\u0301': '  ▄▀ ',
  '\u0302': ' ▄▀▄ ',
  '\u0303': '▄▀▀▄▀',
  '\u0308': ' ▀ ▀ ',
};

/** Four lines, of which the first is for an accent. Undefined for a character that the face lacks. */
export function bigLetter(cell: string): string[] | undefined {
  const [letter = '', ...marks] = cell.normalize('NFD');
  const accent = ACCENTS[marks.join('')];
  const [names = '', ...pictures] = FACE.find(([top]) => top?.includes(letter)) ?? [];
  if (!names || !accent) return undefined;
  const from = names.indexOf(letter) - 2;
  return [accent, ...pictures.map((line) => line.slice(from, from + BIG_LETTER_WIDTH))];
}
