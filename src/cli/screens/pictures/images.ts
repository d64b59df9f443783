import { readFlagImage } from '../../../tools/pictures.ts';
import type { FlagPanel } from '../hidden-words/flags.ts';
import type { Graphics, Image } from '../screen.ts';
import type { Size } from './blocks.ts';
import { sixelImage } from './sixel.ts';

/** Other programs in the same terminal are unlikely to use image numbers near this one. */
const FIRST_ID = 7_340_000;

/** Returns a function that makes the images for a frame. It remembers the last ones, because encoding is slow. */
export function imagePlacer(): (places: FlagPanel['places'], graphics: Graphics) => Image[] {
  let last = { key: '', images: [] as Image[] };
  return (places, graphics) => {
    const key = JSON.stringify([places, graphics]);
    if (key === last.key) return last.images;
    const images = places.map(({ flag, size, row, column }, index): Image => {
      const id = FIRST_ID + index;
      if (graphics.protocol === 'kitty')
        return { row, column, draw: kittyImage(flag, size, id), erase: kittyDelete(id) };
      const { width, height } = graphics.cell;
      // Sixel becomes part of the cells, so clearing them is enough.
      return {
        row,
        column,
        draw: sixelImage(flag, { width: width * size.columns, height: height * size.rows }),
        erase: '',
      };
    });
    last = { key, images };
    return images;
  };
}

// The kitty graphics protocol is described at https://sw.kovidgoyal.net/kitty/graphics-protocol/

/** Stretches the flag over these cells from the cursor, which stays put. `id` is 1 or more, and replaces its last use. */
export function kittyImage(flag: string, { columns, rows }: Size, id: number): string {
  const base64 = readFlagImage(flag).toString('base64');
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
