// Decides how flags and picture words are drawn, from the player's option and from what the terminal can do.
import { isInsideMultiplexer, type Paint } from '../../io/colour.ts';
import type { Graphics } from '../screen.ts';
import type { Size } from './blocks.ts';

export const DRAWING_MODES = ['auto', 'image', 'blocks', 'words'] as const;
export type DrawingMode = (typeof DRAWING_MODES)[number];

export interface PictureStyle {
  /** Whether the terminal should be asked if it shows images. */
  wantsImages: boolean;
  /** Whether coloured block characters are used where there are no images. */
  blocks: boolean;
  trueColour: boolean;
  /** If this is set, a picture's cells are left empty, and the terminal draws an image over them. */
  graphics?: Graphics;
}

export function choosePictureStyle(mode: DrawingMode, paint: Paint): PictureStyle {
  return {
    // A tmux that was built with sixel always claims it. If the terminal around it has none, it draws SIXEL IMAGE.
    wantsImages: mode === 'image' || (mode === 'auto' && paint.isColorSupported && !isInsideMultiplexer()),
    blocks: mode === 'blocks' || (mode !== 'words' && paint.colours >= 256),
    trueColour: paint.colours > 256,
  };
}

/** In most fonts, a cell is about twice as tall as it is wide. */
const USUAL_CELL = { width: 1, height: 2 };

/**
 * Returns the cells in which a picture of so many rows keeps its shape, to the nearest column. kitty stretches an image
 * over the cells that it is given. It can work out the columns itself, but older versions and WezTerm do that wrongly.
 */
export function sizeForShape(rows: number, widthOverHeight: number, graphics: Graphics | undefined): Size {
  const { width, height } = graphics?.cell ?? USUAL_CELL;
  return { columns: Math.round((rows * height * widthOverHeight) / width), rows };
}
