import { nearestColorIndex, toRGBA8888 } from 'sixel/lib/Colors.js';
import type { Rgb } from '../../tools/flags.ts';
import type { Bitmap } from './png.ts';

/** In pixels. */
export interface Box {
  width: number;
  height: number;
}

/** As many as a terminal has registers for. */
const MOST_COLOURS = 256;
/** The top three of each channel's ten bits. */
const ROUNDED = 0x380e0380;

/** Each pixel is the mean of four points within what it covers, so that edges are smooth. It indexes a longer palette. */
export function scaled(image: Bitmap, { width, height }: Box): { pixels: Uint16Array; palette: Rgb[] } {
  const xs = points(image.width, width);
  const ys = points(image.rows.length, height);
  const palette = [...image.palette];
  const blend = blender(palette);
  const pixels = new Uint16Array(width * height);
  const { data, rows } = image;
  for (let y = 0; y < height; y++) {
    const start = (point: number): number => rows[ys[y * 4 + point] as number] as number;
    const top = start(0);
    const bottom = start(3);
    if (y > 0 && start(-4) === bottom) {
      pixels.copyWithin(y * width, (y - 1) * width, y * width);
      continue;
    }
    const upper = start(1);
    const lower = start(2);
    // The points lie on a tilted square, which gives level and upright edges four steps each.
    for (let x = 0, at = y * width; x < xs.length; x += 4) {
      const a = data[top + (xs[x + 1] as number)] as number;
      const b = data[upper + (xs[x + 3] as number)] as number;
      const c = data[lower + (xs[x] as number)] as number;
      const d = data[bottom + (xs[x + 2] as number)] as number;
      pixels[at++] = a === b && a === c && a === d ? a : blend(a, b, c, d);
    }
  }
  return { pixels, palette };
}

function points(from: number, to: number): Int32Array {
  return new Int32Array(to * 4).map((_, at) => ((at + 0.5) * from) / (to * 4));
}

/** Returns the function that finds the mean of four colours in the palette, or adds it. Means are rounded, to be few. */
function blender(palette: Rgb[]): (a: number, b: number, c: number, d: number) => number {
  // Ten bits to a channel leave room to sum four colours at once.
  const packed = palette.map(([red, green, blue]) => (red << 20) | (green << 10) | blue);
  const known = new Map(packed.map((colour, index) => [(colour << 2) & ROUNDED, index] as const).reverse());
  return (a, b, c, d) => {
    const sum = (packed[a] as number) + (packed[b] as number) + (packed[c] as number) + (packed[d] as number);
    let index = known.get(sum & ROUNDED);
    if (index !== undefined) return index;
    const mean: Rgb = [sum >> 22, (sum >> 12) & 255, (sum >> 2) & 255];
    index = palette.length < MOST_COLOURS ? palette.push(mean) - 1 : nearestColorIndex(toRGBA8888(...mean), palette);
    known.set(sum & ROUNDED, index);
    return index;
  };
}
