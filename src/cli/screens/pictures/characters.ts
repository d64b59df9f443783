// Turns a picture word's PNG into characters, at any size: coloured blocks, or a line drawing that needs no colour.
import type { Picture, Rgb } from '../../../tools/pictures.ts';
import { decodePng, scaleBitmap } from './bitmap.ts';
import { paintBlocks, type Size } from './blocks.ts';

/** A cell is divided into 2 by 4 dots, which are about square. They are numbered in reading order. */
const DOTS = [0, 1, 2, 3, 4, 5, 6, 7];
/** Each block character is listed with the dots that it covers. Nearly every font has these. */
const BLOCKS = Object.entries({
  '▄': [4, 5, 6, 7],
  '▌': [0, 2, 4, 6],
  '▂': [6, 7],
  '▆': [2, 3, 4, 5, 6, 7],
  '▘': [0, 2],
  '▝': [1, 3],
  '▖': [4, 6],
  '▗': [5, 7],
  '▚': [0, 2, 5, 7],
}).map(([glyph, covered]) => ({ glyph, covered, rest: DOTS.filter((dot) => !covered.includes(dot)) }));

/** A Braille character is U+2800 plus one of these bits for each dot that is raised. */
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/** A line is drawn between two colours that are at least this far apart. */
const LEAST_CONTRAST = 60;

/** Draws the picture in block characters. Each cell takes the character and the two colours that match it best. */
export function drawInBlocks(picture: Picture, size: Size, trueColour: boolean): string[] {
  const colourAt = scaleToDots(picture, size);
  const rows = mapCells(size, (dots) => {
    const errors = picture.colours.map((colour) => dots.map(([x, y]) => distance(colour, colourAt(x, y)) ** 2));
    const bestColour = (part: number[]): { letter: string; error: number } => {
      const sums = errors.map((byDot) => part.reduce((sum, dot) => sum + (byDot[dot] as number), 0));
      const error = Math.min(...sums);
      return { letter: String.fromCharCode(97 + sums.indexOf(error)), error };
    };
    const choices = BLOCKS.map(({ glyph, covered, rest }) => {
      const [foreground, background] = [bestColour(covered), bestColour(rest)];
      const shown = foreground.letter === background.letter ? ' ' : glyph;
      return { run: `${foreground.letter}${background.letter}${shown}1`, error: foreground.error + background.error };
    });
    return choices.reduce((best, choice) => (choice.error < best.error ? choice : best)).run;
  });
  return paintBlocks(rows, picture, trueColour);
}

/** Draws the edges between the picture's colours in Braille dots. Lines look the same on a dark and a light terminal. */
export function drawOutline(picture: Picture, size: Size): string[] {
  const colourAt = scaleToDots(picture, size);
  const isOnEdge = (x: number, y: number, dx: number, dy: number): boolean => {
    const contrastAfter = (steps: number): number =>
      distance(colourAt(x + steps * dx, y + steps * dy), colourAt(x + (steps + 1) * dx, y + (steps + 1) * dy));
    // Scaling blurs an edge over two dots. Only the one with the greater change is drawn, so that lines stay thin.
    const [before, here, after] = [contrastAfter(-1), contrastAfter(0), contrastAfter(1)];
    return here >= before && here > after && here + Math.max(before, after) >= LEAST_CONTRAST;
  };
  return mapCells(size, (dots) => {
    const raised = dots.map(([x, y]) => isOnEdge(x, y, 1, 0) || isOnEdge(x, y, 0, 1));
    const bits = BRAILLE_BITS.reduce((sum, bit, dot) => (raised[dot] ? sum + bit : sum), 0);
    return bits === 0 ? ' ' : String.fromCharCode(0x2800 + bits);
  });
}

/** Returns a function that gives the colour of a dot. Outside the picture, it gives the nearest dot inside. */
function scaleToDots({ png }: Picture, { columns, rows }: Size): (x: number, y: number) => Rgb {
  const [width, height] = [columns * 2, rows * 4];
  const { pixels, palette } = scaleBitmap(decodePng(png), { width, height });
  const clamp = (value: number, length: number): number => Math.max(0, Math.min(value, length - 1));
  return (x, y) => palette[pixels[clamp(y, height) * width + clamp(x, width)] as number] as Rgb;
}

/** Calls `drawCell` with the places of each cell's dots, and joins the results into rows. */
function mapCells({ columns, rows }: Size, drawCell: (dots: [x: number, y: number][]) => string): string[] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      drawCell(DOTS.map((dot) => [column * 2 + (dot % 2), row * 4 + (dot >> 1)])),
    ).join(''),
  );
}

function distance(one: Rgb, other: Rgb): number {
  const [red, green, blue] = [one[0] - other[0], one[1] - other[1], one[2] - other[2]];
  return Math.sqrt(red * red + green * green + blue * blue);
}
