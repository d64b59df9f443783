import { encode } from 'fast-png';
import { blockFitter } from './fit.js';
import { mainColours } from './main-colours.js';
import { nearestOf256 } from './nearest-of-256.js';
import { HEIGHT, render, WIDTH } from './render.js';

/** One flag as a PNG, and as block pictures of each size. */
export async function drawFlag(code, { mat, sizes }) {
  const image = await render(code, mat);
  const { colours, labels } = mainColours(image);
  const fit = blockFitter(code, colours, labels);
  return {
    png: encode({ width: WIDTH, height: HEIGHT, channels: 1, data: image.pixels, palette: image.palette }),
    blocks: {
      colours,
      of256: nearestOf256(colours),
      pictures: Object.fromEntries(sizes.map((size) => [`${size.columns}x${size.rows}`, fit(size).map(inRuns)])),
    },
  };
}

/** Each run of like cells as its ink and paper, which are letters from a, its character and its length. */
function inRuns(cells) {
  const text = cells.map(({ ink, paper, glyph }) => String.fromCharCode(97 + ink, 97 + paper) + glyph.text).join('');
  return text.replace(/(...)\1*/g, (run, cell) => cell + run.length / 3);
}
