// Draws flags and picture words as real images, in a terminal that has kitty graphics or sixel.
// The sixel package's index would load its decoder too, so the encoder is imported by its path.
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder.js';
import { readEmojiPicture, readFlag } from '../../../tools/pictures.ts';
import type { Graphics, Placement } from '../screen.ts';
import { type Box, decodePng, scaleBitmap } from './bitmap.ts';
import type { Size } from './blocks.ts';

/** Other programs in the same terminal are unlikely to use image numbers near this one. */
const FIRST_ID = 7_340_000;

/** Returns the codes that draw a frame's image at the cursor. `index` is its place among the frame's images. */
export function drawImage({ name, size }: Placement, index: number, { protocol, cell }: Graphics): string {
  const { png } = readEmojiPicture(name) ?? readFlag(name);
  if (protocol === 'kitty') return kittyImage(png, size, FIRST_ID + index);
  return sixelImage(png, { width: cell.width * size.columns, height: cell.height * size.rows });
}

/** A sixel image becomes part of the cells, so clearing them erases it. kitty must be told, and then frees the data. */
export function eraseImage(index: number, { protocol }: Graphics): string {
  return protocol === 'kitty' ? command(`a=d,d=I,i=${FIRST_ID + index}`) : '';
}

// The kitty graphics protocol is described at https://sw.kovidgoyal.net/kitty/graphics-protocol/

/** Stretches the PNG over these cells from the cursor, which stays put. `id` is 1 or more, and replaces its last use. */
export function kittyImage(png: Buffer, { columns, rows }: Size, id: number): string {
  const base64 = png.toString('base64');
  const chunks = base64.match(/.{1,4096}/g) ?? [];
  const show = `a=T,f=100,i=${id},p=1,c=${columns},r=${rows},C=1,`;
  return chunks.map((chunk, at) => command(`${at ? '' : show}m=${at < chunks.length - 1 ? 1 : 0}`, chunk)).join('');
}

/** Without q=2 the terminal replies, and its reply would be read as a move. */
function command(keys: string, payload?: string): string {
  return `\x1b_G${keys},q=2${payload ? `;${payload}` : ''}\x1b\\`;
}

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
  const bands = sixelEncodeIndexed(pixels, width, height, palette, false).replaceAll('\n', '');
  return `${introducer(KEEP_BACKGROUND)}"1;1;${width};${height}${bands}${FINALIZER}`;
}
