// Chooses the block character and the two colours for one terminal cell, from 8 by 8 samples of an image.
// A sample is a label: the index of its colour, plus EMBLEM if it belongs to an emblem.
import { colourDistance } from './image.js';

export const EMBLEM = 16;

const SHAPES = [
  [' ', () => false],
  ['▄', (_, y) => y >= 4],
  ['▌', (x) => x < 4],
  ['▘', (x, y) => x < 4 && y < 4],
  ['▝', (x, y) => x >= 4 && y < 4],
  ['▖', (x, y) => x < 4 && y >= 4],
  ['▗', (x, y) => x >= 4 && y >= 4],
  ['▚', (x, y) => x < 4 === y < 4],
  ...[1, 2, 3, 5, 6, 7].flatMap((eighths) => [
    [' ▁▂▃▄▅▆▇'[eighths], (_, y) => y >= 8 - eighths],
    [' ▏▎▍▌▋▊▉'[eighths], (x) => x < eighths],
  ]),
];

/** Nearly every font has these block characters. Each one's shape is 8 by 8 bits, in an upper and a lower 32-bit word. */
export const GLYPHS = SHAPES.map(([text, covers]) => ({ text, covers, ...bitsOf(covers) }));

for (const glyph of GLYPHS) {
  glyph.mirrors = { x: findGlyph((x, y) => glyph.covers(7 - x, y)), y: findGlyph((x, y) => glyph.covers(x, 7 - y)) };
}

export function mirrorCell({ glyph: { mirrors }, foreground, background, showsEmblem }, axis) {
  const { glyph, swaps } = mirrors[axis];
  return swaps
    ? { glyph, background: foreground, foreground: background, showsEmblem }
    : { glyph, background, foreground, showsEmblem };
}

/** Finds the glyph with this shape. `swaps` is true if it has the shape only when its two colours change places. */
function findGlyph(covers) {
  const { upper, lower } = bitsOf(covers);
  const same = GLYPHS.find((one) => one.upper === upper && one.lower === lower);
  return { glyph: same ?? GLYPHS.find((one) => one.upper === ~upper && one.lower === ~lower), swaps: !same };
}

function bitsOf(covers) {
  const words = [0, 0];
  for (let at = 0; at < 64; at++) if (covers(at % 8, at >> 3)) words[at >> 5] |= 1 << at;
  return { upper: words[0], lower: words[1] };
}

export function countBits(word) {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Returns a function that finds the glyph, and the two of a cell's own colours, that best match the cell's samples. */
export function cellFitter(colours) {
  // The square root makes all wrong colours about equally bad, so a third colour is never chosen for a mixture of two.
  const errors = colours.map((one) => colours.map((other) => Math.sqrt(colourDistance(one, other))));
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
      const foreground = bestColour(glyph.upper, glyph.lower);
      const background = bestColour(~glyph.upper, ~glyph.lower);
      const error = foreground.error + background.error;
      if (!best || error < best.error - 1e-6)
        best = { error, glyph, foreground: foreground.colour, background: background.colour };
      if (error === 0) break;
    }
    const { glyph, background, foreground } = best;
    const isShown = (part) =>
      (part.colour === foreground && overlap(part, glyph.upper, glyph.lower) > 1) ||
      (part.colour === background && overlap(part, ~glyph.upper, ~glyph.lower) > 1);
    const showsEmblem = parts.some((part) => part.isEmblem && isShown(part));
    return { glyph, background, foreground: glyph === GLYPHS[0] ? background : foreground, showsEmblem };
  };
}

/** Divides a cell's 8 by 8 samples into one part for each label. A part's shape is held in bits, like a glyph's. */
export function splitByLabel(samples, corner, width) {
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
