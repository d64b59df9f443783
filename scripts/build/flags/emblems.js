import { countBits } from './glyphs.js';
import { patchesOf } from './patches.js';
import { distance, HEIGHT, WIDTH } from './render.js';

/** Added to the label of a pixel or a sample that belongs to an emblem. */
export const EMBLEM = 16;

const LARGEST_AREA = 0.045 * WIDTH * HEIGHT;
const LARGEST_SPAN = 0.5;
/** Of the 16 samples in a quarter of a cell. */
const FAINTEST_MARK = 2;
const SOLID = 8;
const PLAIN_TO_SEE = 150;
const QUARTER = [...Array(16).keys()];

/** Tells emblems from fields and bands: they are the small patches of one colour that touch no edge. */
export function withEmblems(runs) {
  const patches = patchesOf(runs);
  let field;
  return runs.map(({ value, start, end }, index) => {
    const { area, left, right, top, bottom } = patches[index];
    const isInside = left > 0 && top > 0 && right < WIDTH && bottom < HEIGHT;
    const isSmall = area < LARGEST_AREA && Math.max((right - left) / WIDTH, (bottom - top) / HEIGHT) < LARGEST_SPAN;
    if (!isInside || !isSmall) field = value;
    // A patch in the colour of the field is only a hole in an emblem.
    return { value: value === field ? value : value + EMBLEM, start, end };
  });
}

/** An emblem too slight to win any part of a cell fills the quarter in which it is densest. Says if there is any. */
export function boldenEmblems(samples, width, colours) {
  const across = width / 4;
  const density = new Uint8Array(samples.length / 16);
  const fours = new Int32Array(samples.buffer);
  for (let at = 0; at < fours.length; at++) {
    const emblems = fours[at] & (EMBLEM * 0x01010101);
    if (emblems) density[((at / across) >> 2) * across + (at % across)] += countBits(emblems);
  }
  for (let quarter = 0; quarter < density.length; quarter++) {
    const own = density[quarter];
    if (own < FAINTEST_MARK || own >= SOLID) continue;
    if ([-1, 1, -across, across].some((step) => density[quarter + step] > own)) continue;
    const corner = Math.floor(quarter / across) * 4 * width + (quarter % across) * 4;
    const places = QUARTER.map((at) => corner + (at >> 2) * width + (at % 4));
    const labels = places.map((at) => samples[at]);
    const field = colours[labels.find((label) => label < EMBLEM)];
    const scores = colours.map(() => 0);
    for (const label of labels) {
      if (label >= EMBLEM) scores[label - EMBLEM] += Math.min(distance(colours[label - EMBLEM], field), PLAIN_TO_SEE);
    }
    const boldest = scores.indexOf(Math.max(...scores));
    for (const at of places) samples[at] = boldest + EMBLEM;
  }
  return density.some((own) => own >= FAINTEST_MARK);
}
