// Paints pictures in coloured block characters, for terminals that show no images.
import type { Picture } from '../../../tools/pictures.ts';
import measures from './measures.json' with { type: 'json' };

export interface Size {
  columns: number;
  rows: number;
}

/** The build draws each flag in these sizes. The smallest is first. */
export const SIZES: readonly Size[] = measures.sizes;

const RESET = '\x1b[0m';

/** Returns one string for each row of cells. The rows are written as in `Picture.blocks`. */
export function paintBlocks(rows: string[], { colours, of256 }: Picture, trueColour: boolean): string[] {
  const codes = trueColour ? colours.map((rgb) => `2;${rgb.join(';')}`) : of256.map((code) => `5;${code}`);
  const code = (letter: string): string | undefined => codes[letter.charCodeAt(0) - 97];
  const paint = (_: string, foreground: string, background: string, glyph: string, length: string): string =>
    `\x1b[38;${code(foreground)};48;${code(background)}m${glyph.repeat(Number(length))}`;
  return rows.map((row) => row.replace(/(.)(.)(.)(\d+)/g, paint) + RESET);
}

/** Draws a flag in one of the `SIZES`. */
export function blockLines(flag: Picture, { columns, rows }: Size, trueColour: boolean): string[] {
  return paintBlocks(flag.blocks?.[`${columns}x${rows}`] as string[], flag, trueColour);
}

/** Flags lie on grey, so that a white or a black edge shows on a light terminal and on a dark one. */
export function onGrey(text: string, trueColour: boolean): string {
  const colours = trueColour ? `38;2;255;255;255;48;2;${measures.background.join(';')}` : '38;5;231;48;5;242';
  return `\x1b[${colours}m${text}${RESET}`;
}
