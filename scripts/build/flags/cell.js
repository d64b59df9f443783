import { EMBLEM } from './emblems.js';
import { countBits, GLYPHS } from './glyphs.js';
import { distance } from './render.js';

/** Returns the function that finds the block, and the two of a cell's own colours, that come nearest to its samples. */
export function cellFitter(colours) {
  // The root makes any wrong colour nearly as bad as another, so that a third colour never stands in for a mixture.
  const errors = colours.map((one) => colours.map((other) => Math.sqrt(distance(one, other))));
  return (parts, glyphs, emblemWeight) => {
    const bestColour = (upper, lower) => {
      for (const part of parts) part.area = (part.isEmblem ? emblemWeight : 1) * overlap(part, upper, lower);
      let colour = 0;
      let least = Infinity;
      for (const candidate of parts) {
        let error = 0;
        for (const part of parts) error += part.area * errors[candidate.colour][part.colour];
        if (error >= least) continue;
        colour = candidate.colour;
        least = error;
      }
      return { colour, error: least };
    };
    let best;
    for (const glyph of glyphs) {
      const ink = bestColour(glyph.upper, glyph.lower);
      const paper = bestColour(~glyph.upper, ~glyph.lower);
      const error = ink.error + paper.error;
      if (!best || error < best.error - 1e-6) best = { error, glyph, ink: ink.colour, paper: paper.colour };
      if (error === 0) break;
    }
    const { glyph, paper, ink } = best;
    const isShown = (part) =>
      (part.colour === ink && overlap(part, glyph.upper, glyph.lower) > 1) ||
      (part.colour === paper && overlap(part, ~glyph.upper, ~glyph.lower) > 1);
    const showsEmblem = parts.some((part) => part.isEmblem && isShown(part));
    return { glyph, paper, ink: glyph === GLYPHS[0] ? paper : ink, showsEmblem };
  };
}

/** A cell's 8 by 8 samples, as bits for each label among them. */
export function partsOf(samples, corner, width) {
  const parts = [];
  let part;
  for (let at = 0; at < 64; at++) {
    const label = samples[corner + (at >> 3) * width + (at & 7)];
    if (label !== part?.label) part = parts.find((one) => one.label === label);
    if (!part) {
      part = { label, colour: label % EMBLEM, isEmblem: label >= EMBLEM, upper: 0, lower: 0, area: 0 };
      parts.push(part);
    }
    if (at < 32) part.upper |= 1 << at;
    else part.lower |= 1 << at;
  }
  return parts;
}

function overlap(part, upper, lower) {
  return countBits(part.upper & upper) + countBits(part.lower & lower);
}
