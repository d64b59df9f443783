import { distance, HEIGHT, WIDTH } from './render.js';

/** Added to the label of a pixel or a sample that belongs to an emblem. */
export const EMBLEM = 16;

const LARGEST_AREA = 0.02 * WIDTH * HEIGHT;
const LARGEST_SPAN = 0.4;
/** Of the 16 samples in a quarter of a cell. */
const FAINTEST_MARK = 2;
const SOLID = 8;

/** Tells emblems from fields and bands: they are the small patches of one colour that touch no edge. */
export function withEmblems(labels) {
  const marked = labels.slice();
  for (const { runs, area, left, right, top, bottom } of patches(labels)) {
    const isInside = left > 0 && top > 0 && right < WIDTH && bottom < HEIGHT;
    const isSmall = area < LARGEST_AREA && Math.max((right - left) / WIDTH, (bottom - top) / HEIGHT) < LARGEST_SPAN;
    if (isInside && isSmall) for (const { label, start, end } of runs) marked.fill(label + EMBLEM, start, end);
  }
  return marked;
}

function patches(labels) {
  const runs = [];
  const root = (run) => {
    while (run.joined) run = run.joined;
    return run;
  };
  for (let y = 0, above = 0; y < HEIGHT; y++) {
    for (let start = y * WIDTH, end = start + 1; start < (y + 1) * WIDTH; start = end++) {
      while (end < (y + 1) * WIDTH && labels[end] === labels[start]) end++;
      const run = { label: labels[start], start, end, y, joined: undefined };
      while (y > 0 && runs[above].end <= start - WIDTH) above++;
      for (let at = above; y > 0 && at < runs.length && runs[at].start < end - WIDTH; at++) {
        if (runs[at].label === run.label && root(runs[at]) !== root(run)) root(run).joined = root(runs[at]);
      }
      runs.push(run);
    }
  }
  const found = new Map();
  for (const run of runs) {
    const { start, end, y } = run;
    if (!found.has(root(run))) found.set(root(run), { runs: [], area: 0, left: WIDTH, right: 0, top: y, bottom: 0 });
    const patch = found.get(root(run));
    patch.runs.push(run);
    patch.area += end - start;
    patch.left = Math.min(patch.left, start - y * WIDTH);
    patch.right = Math.max(patch.right, end - y * WIDTH);
    patch.bottom = y + 1;
  }
  return found.values();
}

/** An emblem too slight to win any part of a cell fills the quarter in which it is densest. */
export function boldenEmblems(samples, width, colours) {
  const across = width / 4;
  const quarterOf = (at) => ((at / width) >> 2) * across + ((at % width) >> 2);
  const density = new Uint8Array(samples.length / 16);
  for (let at = 0; at < samples.length; at++) if (samples[at] >= EMBLEM) density[quarterOf(at)]++;
  density.forEach((own, quarter) => {
    if (own < FAINTEST_MARK) return;
    if (own < SOLID && [-1, 1, -across, across].some((step) => density[quarter + step] > own)) return;
    const corner = Math.floor(quarter / across) * 4 * width + (quarter % across) * 4;
    const places = Array.from({ length: 16 }, (_, at) => corner + (at >> 2) * width + (at % 4));
    const labels = places.map((at) => samples[at]);
    const field = labels.find((label) => label < EMBLEM);
    if (field === undefined || own >= SOLID) return;
    const scores = colours.map(
      (colour, label) =>
        labels.filter((one) => one === label + EMBLEM).length * Math.sqrt(distance(colour, colours[field])),
    );
    for (const at of places) samples[at] = scores.indexOf(Math.max(...scores)) + EMBLEM;
  });
}
