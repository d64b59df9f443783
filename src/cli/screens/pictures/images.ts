// Draws flags and picture words as real images, in a terminal that has kitty graphics or sixel.
import type { Graphics, Image } from '../screen.ts';
import type { Size } from './blocks.ts';
import { sixelImage } from './sixel.ts';

/** This says where an image goes in a frame. The row and the column count from 0. */
export interface Placement {
  /** The name is a flag's description, or a picture word's emoji. */
  name: string;
  size: Size;
  row: number;
  column: number;
}

/** Other programs in the same terminal are unlikely to use image numbers near this one. */
const FIRST_ID = 7_340_000;

/** Returns a function that makes the images for a frame. It remembers the last ones, because encoding is slow. */
export function imagePlacer(
  readPng: (name: string) => Buffer,
): (placements: Placement[], graphics: Graphics | undefined) => Image[] {
  let last = { key: '', images: [] as Image[] };
  return (placements, graphics) => {
    if (!graphics) return [];
    const key = JSON.stringify([placements, graphics]);
    if (key === last.key) return last.images;
    const images = placements.map(({ name, size, row, column }, index): Image => {
      const [png, id] = [readPng(name), FIRST_ID + index];
      if (graphics.protocol === 'kitty')
        return { row, column, draw: kittyImage(png, size, id), erase: kittyDelete(id) };
      const box = { width: graphics.cell.width * size.columns, height: graphics.cell.height * size.rows };
      // A sixel image becomes part of the cells, so clearing them erases it.
      return { row, column, draw: sixelImage(png, box), erase: '' };
    });
    last = { key, images };
    return images;
  };
}

// The kitty graphics protocol is described at https://sw.kovidgoyal.net/kitty/graphics-protocol/

/** Stretches the PNG over these cells from the cursor, which stays put. `id` is 1 or more, and replaces its last use. */
export function kittyImage(png: Buffer, { columns, rows }: Size, id: number): string {
  const base64 = png.toString('base64');
  const chunks = base64.match(/.{1,4096}/g) ?? [];
  const show = `a=T,f=100,i=${id},p=1,c=${columns},r=${rows},C=1,`;
  return chunks.map((chunk, at) => command(`${at ? '' : show}m=${at < chunks.length - 1 ? 1 : 0}`, chunk)).join('');
}

/** Takes the image off the screen, and frees its data. */
export function kittyDelete(id: number): string {
  return command(`a=d,d=I,i=${id}`);
}

/** Without q=2 the terminal replies, and its reply would be read as a move. */
function command(keys: string, payload?: string): string {
  return `\x1b_G${keys},q=2${payload ? `;${payload}` : ''}\x1b\\`;
}
