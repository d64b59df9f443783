// Encodes a picture as a sixel image.
// The sixel package's index would load its decoder too, so the encoder is imported by its path.
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder.js';
import type { Rgb } from '../../../tools/pictures.ts';
import { type Box, decodePng, scaleBitmap } from './bitmap.ts';

/** Sixel draws in bands of this many rows of pixels. */
const BAND = 6;
/** Without this setting some terminals first paint a background, which may reach outside the image. */
const KEEP_BACKGROUND = 1;

/** Draws the PNG from the cursor, as large as fits the box. Terminals differ on where that leaves the cursor. */
export function sixelImage(png: Buffer, box: Box): string {
  const bitmap = decodePng(png);
  // Part of a band counts as a whole one in some terminals, which would reach into the row below.
  const height = Math.floor(box.height / BAND) * BAND;
  const width = Math.min(box.width, Math.round((height * bitmap.width) / bitmap.rows.length));
  const { pixels, palette } = scaleBitmap(bitmap, { width, height });
  return `${introducer(KEEP_BACKGROUND)}"1;1;${width};${height}${encodeBands(pixels, width, palette)}${FINALIZER}`;
}

/** Encoding is most of the work, and most of a flag's bands repeat the one above, so those are encoded once. */
function encodeBands(pixels: Uint16Array, width: number, palette: Rgb[]): string {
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
