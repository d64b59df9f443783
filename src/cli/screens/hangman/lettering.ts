import type { Paint } from '../../colour.ts';
import { spaces } from '../text.ts';
import { BIG_LETTER_WIDTH, bigLetter } from './big-letters.ts';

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
