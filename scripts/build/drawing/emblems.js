// Finds a flag's emblems, such as stars and coats of arms, and keeps them visible when the flag is drawn small.
import { countBits, EMBLEM } from './cells.js';
import { colourDistance, HEIGHT, WIDTH } from './image.js';

const LARGEST_AREA = 0.045 * WIDTH * HEIGHT;
const LARGEST_SPAN = 0.5;
/** These two are counts among the 16 samples in a quarter of a cell. */
const FAINTEST_MARK = 2;
const SOLID = 8;
const CLEAR_CONTRAST = 150;
const QUARTER = [...Array(16).keys()];

/** Adds EMBLEM to the runs of each emblem. An emblem is a small patch of one colour that touches no edge of the flag. */
export function labelEmblems(runs) {
  const patches = findPatches(runs);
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

/**
 * An emblem may be too thin to show in any cell, so this fills the quarter of a cell in which it is densest.
 * It changes the samples in place, and returns whether the flag has an emblem.
 */
export function enlargeFaintEmblems(samples, width, colours) {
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
      if (label >= EMBLEM)
        scores[label - EMBLEM] += Math.min(colourDistance(colours[label - EMBLEM], field), CLEAR_CONTRAST);
    }
    const boldest = scores.indexOf(Math.max(...scores));
    for (const at of places) samples[at] = boldest + EMBLEM;
  }
  return density.some((own) => own >= FAINTEST_MARK);
}

/** Returns, for each run, the area and the bounds of the connected patch of one colour that it belongs to. */
function findPatches(runs) {
  const parents = Int32Array.from(runs.keys());
  const root = (at) => {
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  };
  let above = 0;
  runs.forEach(({ value, start, end }, index) => {
    while (runs[above].end <= start - WIDTH) above++;
    for (let at = above; runs[at].start < end - WIDTH; at++) {
      if (runs[at].value === value) parents[root(index)] = root(at);
    }
  });
  const patches = new Map();
  return runs.map(({ start, end }, index) => {
    const y = Math.floor(start / WIDTH);
    if (!patches.has(root(index))) patches.set(root(index), { area: 0, left: WIDTH, right: 0, top: y, bottom: 0 });
    const patch = patches.get(root(index));
    patch.area += end - start;
    patch.left = Math.min(patch.left, start - y * WIDTH);
    patch.right = Math.max(patch.right, end - y * WIDTH);
    patch.bottom = y + 1;
    return patch;
  });
}
