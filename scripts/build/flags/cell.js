import { EMBLEM } from './emblems.js';
import { GLYPHS } from './glyphs.js';
import { distance } from './render.js';

const EMBLEM_WEIGHT = 1.3;

/** Returns the function that finds the block, and the two of a cell's own colours, that come nearest to its samples. */
export function cellFitter(colours) {
  // The root makes any wrong colour nearly as bad as another, so that a third colour never stands in for a mixture.
  const errors = colours.map((one) => colours.map((other) => Math.sqrt(distance(one, other))));
  const [uppers, lowers] = [new Int32Array(2 * EMBLEM), new Int32Array(2 * EMBLEM)];

  return (samples, corner, width, glyphs = GLYPHS) => {
    let labels = 0;
    for (let at = 0; at < 64; at++) {
      const label = samples[corner + (at >> 3) * width + (at & 7)];
      (at < 32 ? uppers : lowers)[label] |= 1 << at;
      labels |= 1 << label;
    }
    const parts = [];
    for (; labels; labels &= labels - 1) {
      const label = 31 - Math.clz32(labels & -labels);
      const weight = label < EMBLEM ? 1 : EMBLEM_WEIGHT;
      parts.push({ colour: label % EMBLEM, weight, upper: uppers[label], lower: lowers[label], area: 0 });
      uppers[label] = lowers[label] = 0;
    }
    let best = { error: Infinity };
    for (const glyph of glyphs) {
      const ink = bestColour(parts, glyph.upper, glyph.lower, errors);
      const paper = bestColour(parts, ~glyph.upper, ~glyph.lower, errors);
      const error = ink.error + paper.error;
      if (error < best.error - 1e-6) best = { error, glyph, ink: ink.colour, paper: paper.colour };
      if (error === 0) break;
    }
    return best.glyph === GLYPHS[0] ? { ...best, ink: best.paper } : best;
  };
}

function bestColour(parts, upper, lower, errors) {
  for (const part of parts) part.area = part.weight * (countBits(part.upper & upper) + countBits(part.lower & lower));
  const best = { colour: 0, error: Infinity };
  for (const { colour } of parts) {
    let error = 0;
    for (const part of parts) error += part.area * errors[colour][part.colour];
    if (error < best.error) [best.colour, best.error] = [colour, error];
  }
  return best;
}

function countBits(word) {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
