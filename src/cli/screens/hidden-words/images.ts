import { kittyDelete, kittyImage } from '../../pictures/kitty.ts';
import { sixelImage } from '../../pictures/sixel.ts';
import type { Graphics, Image } from '../screen.ts';
import type { Pictures } from './flags.ts';

/** Any number that other programs in the same terminal are unlikely to use. */
const FIRST_ID = 7_340_000;

/** Returns the function that makes the images for a frame. It remembers the last frame's, as encoding is slow. */
export function imagePlacer(): (places: Pictures['places'], graphics: Graphics) => Image[] {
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
