// The package's index would load its decoder too.
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder.js';
import { type Rgb, readFlagImage } from '../../../tools/pictures.ts';
import { type Box, decoded, scaled } from './bitmap.ts';

const BAND = 6;
/** Otherwise some terminals first paint a background, and not always within the image. */
const KEEP_BACKGROUND = 1;

/** Draws the flag from the cursor, within a box of pixels. Terminals differ on where that leaves the cursor. */
export function sixelImage(flag: string, box: Box): string {
  // Part of a band counts as a whole one in some terminals, which would reach into the row below.
  const [width, height] = [Math.floor(box.width), Math.floor(box.height / BAND) * BAND];
  const { pixels, palette } = scaled(decoded(readFlagImage(flag)), { width, height });
  return `${introducer(KEEP_BACKGROUND)}"1;1;${width};${height}${bands(pixels, width, palette)}${FINALIZER}`;
}

/** Encoding is most of the work, and most of a flag's bands repeat the one above, so those are encoded once. */
function bands(pixels: Uint16Array, width: number, palette: Rgb[]): string {
  const size = width * BAND;
  const bytes = (at: number): Buffer => Buffer.from(pixels.buffer, at * 2, size * 2);
  const distinct = new Uint16Array(pixels.length);
  let count = 0;
  const order: number[] = [];
  for (let at = 0; at < pixels.length; at += size) {
    if (at === 0 || !bytes(at).equals(bytes(at - size))) distinct.set(pixels.subarray(at, at + size), size * count++);
    order.push(count - 1);
  }
  const text = sixelEncodeIndexed(distinct.subarray(0, size * count), width, BAND * count, palette, false);
  const [registers = ''] = /^(#\d+(;\d+){4})*/.exec(text) ?? [];
  const encoded = text.slice(registers.length).split('-\n');
  return registers + order.map((index) => encoded[index]).join('-');
}
