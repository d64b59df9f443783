import { inflateSync } from 'node:zlib';
import type { Rgb } from '../../tools/flags.ts';

export interface Bitmap {
  width: number;
  palette: Rgb[];
  /** An index into the palette for each pixel. */
  data: Buffer;
  /** Where each row starts in it. A row that repeats the one above starts at the same place. */
  rows: number[];
}

const AFTER_HEADER = 33;
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;

/**
 * Reads only what the build writes: a header, a palette, and one chunk of rows, each unfiltered or a repeat.
 * A general decoder in JavaScript takes longer over ten flags than all the rest of the first board.
 */
export function decoded(png: Buffer): Bitmap {
  const chunkAt = (start: number): Buffer => png.subarray(start + 8, start + 8 + png.readUint32BE(start));
  const [width, height] = [png.readUint32BE(16), png.readUint32BE(20)];
  const colours = chunkAt(AFTER_HEADER);
  const stride = width + 1;
  const data = inflateSync(chunkAt(AFTER_HEADER + colours.length + CHUNK_FRAME), { chunkSize: stride * height + 1 });
  const palette: Rgb[] = [];
  for (let at = 0; at < colours.length; at += 3) palette.push([colours[at], colours[at + 1], colours[at + 2]] as Rgb);
  const rows: number[] = [];
  for (let at = 0; at < data.length; at += stride) rows.push(data[at] ? (rows.at(-1) as number) : at + 1);
  return { width, palette, data, rows };
}
