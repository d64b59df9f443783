// Encodes a picture as a sixel image.
// The sixel package's index would load its decoder too, so the encoder is imported by its path.
import { FINALIZER, introducer, sixelEncodeIndexed } from 'sixel/lib/SixelEncoder.js';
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
  const bands = sixelEncodeIndexed(pixels, width, height, palette, false).replaceAll('\n', '');
  return `${introducer(KEEP_BACKGROUND)}"1;1;${width};${height}${bands}${FINALIZER}`;
}
