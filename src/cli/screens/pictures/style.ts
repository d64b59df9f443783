// Decides how flags and picture words are drawn, from the player's option and from what the terminal can do.
import type { Paint } from '../../io/colour.ts';
import { isInsideMultiplexer } from '../../terminal/graphics.ts';

export const DRAWING_MODES = ['auto', 'image', 'blocks', 'words'] as const;
export type DrawingMode = (typeof DRAWING_MODES)[number];

export interface PictureStyle {
  /** Whether the terminal should be asked if it shows images. */
  wantsImages: boolean;
  /** Whether coloured block characters are used where there are no images. */
  blocks: boolean;
  trueColour: boolean;
}

export function choosePictureStyle(mode: DrawingMode, paint: Paint): PictureStyle {
  return {
    // A tmux that was built with sixel always claims it. If the terminal around it has none, it draws SIXEL IMAGE.
    wantsImages: mode === 'image' || (mode === 'auto' && paint.isColorSupported && !isInsideMultiplexer()),
    blocks: mode === 'blocks' || (mode !== 'words' && paint.colours >= 256),
    trueColour: paint.colours > 256,
  };
}
