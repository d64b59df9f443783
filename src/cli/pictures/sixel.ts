import { decode } from 'fast-png';
// The package's index would load its decoder too.
import { nearestColorIndex, toRGBA8888 } from 'sixel/lib/Colors.js';
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder.js';
import { type Rgb, readFlagImage } from '../../tools/flags.ts';
import { type Box, scaled } from './scale.ts';

const BAND = 6;
const REGISTERS = 256;
/** Otherwise some terminals first paint a background, and not always within the image. */
const KEEP_BACKGROUND = 1;

/** Draws the flag from the cursor, within a box of pixels. Terminals differ on where that leaves the cursor. */
export function sixelImage(flag: string, box: Box): string {
  // Part of a band counts as a whole one in some terminals, which would reach into the row below.
  const [width, height] = [Math.floor(box.width), Math.floor(box.height / BAND) * BAND];
  const image = decode(readFlagImage(flag));
  const palette = image.palette as Rgb[];
  const pixels = scaled({ ...image, palette }, { width, height });
  const { indices, registers } = indexed(pixels, palette);
  // The library ends each band with a line feed, which is no part of the picture.
  const bands = sixelEncodeIndexed(indices, width, height, registers).replaceAll('\n', '');
  return introducer(KEEP_BACKGROUND) + bands + FINALIZER;
}

/** The flag's own colours stay exact, and the blends that scaling made are rounded until few are left. */
function indexed(pixels: Uint32Array, palette: Rgb[]): { indices: Uint16Array; registers: Rgb[] } {
  const own = new Set(palette.map(([red, green, blue]) => (red << 16) | (green << 8) | blue));
  const registers: Rgb[] = [];
  const known = new Map<number, number>();
  const register = (colour: number): number => {
    const rgb: Rgb = [colour >> 16, (colour >> 8) & 255, colour & 255];
    const index =
      registers.length < REGISTERS ? registers.push(rgb) - 1 : nearestColorIndex(toRGBA8888(...rgb), registers);
    known.set(colour, index);
    return index;
  };
  const indices = new Uint16Array(pixels.length);
  for (let at = 0, index = 0; at < pixels.length; at++) {
    const pixel = pixels[at] as number;
    if (pixel !== pixels[at - 1]) {
      const colour = own.has(pixel) ? pixel : (pixel & 0xe0e0e0) | 0x101010;
      index = known.get(colour) ?? register(colour);
    }
    indices[at] = index;
  }
  return { indices, registers };
}
