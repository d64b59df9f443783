import { blockFitter } from './fit.js';
import { mainColours } from './main-colours.js';
import { nearestOf256 } from './nearest-of-256.js';
import { pngOf } from './png.js';
import { render } from './render.js';

/** One flag as a PNG, and as block pictures of each size. */
export async function drawFlag(code, { mat, sizes }) {
  const image = await render(code, mat);
  const { colours, runs } = mainColours(image);
  const fit = blockFitter(code, colours, runs);
  return {
    png: await pngOf(image),
    blocks: {
      colours,
      of256: nearestOf256(colours),
      pictures: Object.fromEntries(sizes.map((size) => [`${size.columns}x${size.rows}`, fit(size).map(inRuns)])),
    },
  };
}

/** Each run of like cells as its ink and paper, which are letters from a, its character and its length. */
function inRuns(cells) {
  let text = '';
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const { ink, paper, glyph } = cells[start];
    while (cells[end]?.glyph === glyph && cells[end].ink === ink && cells[end].paper === paper) end++;
    text += String.fromCharCode(97 + ink, 97 + paper) + glyph.text + (end - start);
  }
  return text;
}
