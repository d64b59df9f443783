// Decodes and scales the PNG files that the build writes, for sixel and for drawings made of characters.
import { nearestColorIndex, toRGBA8888 } from 'sixel/lib/Colors.js';
import type { Rgb } from '../../../tools/pictures.ts';

interface Bitmap {
  width: number;
  palette: Rgb[];
  /** Each pixel is an index into the palette. */
  data: Buffer;
  /** These are the places in `data` where the rows start. A row that repeats the one above starts at the same place. */
  rows: number[];
}

const AFTER_HEADER = 33;
/** A chunk's length, type and checksum take this many bytes. */
const CHUNK_FRAME = 12;

/**
 * Reads only what the build writes: a header, a palette, and one chunk of rows, each unfiltered or a repeat.
 * A general decoder such as fast-png takes over ten times as long, which would hold up a board of ten flags.
 */
export function decodePng(png: Buffer): Bitmap {
  const chunkAt = (start: number): Buffer => png.subarray(start + 8, start + 8 + png.readUint32BE(start));
  const [width, height] = [png.readUint32BE(16), png.readUint32BE(20)];
  const colours = chunkAt(AFTER_HEADER);
  const stride = width + 1;
  // A static import would load zlib for every screen, even the menu.
  const { inflateSync }: typeof import('node:zlib') = require('node:zlib');
  const data = inflateSync(chunkAt(AFTER_HEADER + colours.length + CHUNK_FRAME), { chunkSize: stride * height + 1 });
  const palette: Rgb[] = [];
  for (let at = 0; at < colours.length; at += 3) palette.push([colours[at], colours[at + 1], colours[at + 2]] as Rgb);
  const rows: number[] = [];
  for (let at = 0; at < data.length; at += stride) rows.push(data[at] ? (rows.at(-1) as number) : at + 1);
  return { width, palette, data, rows };
}

/** A box is measured in pixels. */
export interface Box {
  width: number;
  height: number;
}

/** A terminal has this many colour registers. */
const MOST_COLOURS = 256;
/** This mask keeps the top three of each channel's ten bits. */
const ROUNDED = 0x380e0380;

/** Scales the image. Each new pixel is the mean of four samples, so edges are smooth, and the palette gains the blends. */
export function scaleBitmap(image: Bitmap, { width, height }: Box): { pixels: Uint16Array; palette: Rgb[] } {
  const xs = samplePoints(image.width, width);
  const ys = samplePoints(image.rows.length, height);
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
    // The points lie on a tilted square, which gives horizontal and vertical edges four steps each.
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

function samplePoints(from: number, to: number): Int32Array {
  return new Int32Array(to * 4).map((_, at) => ((at + 0.5) * from) / (to * 4));
}

/** Returns a function that finds the mean of four colours in the palette, or adds it. Rounding keeps the means few. */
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
