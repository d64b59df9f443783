import { snapped, straightEdges } from './edges.js';
import { EMBLEM } from './emblems.js';
import { HEIGHT, WIDTH } from './render.js';

const MOST_STRAY_PIXELS = 4;
/** Some drawings are a little off centre. */
const NEARBY = [1, 3, WIDTH, 3 * WIDTH].flatMap((step) => [step, -step]);

/** What every size is fitted from: the flag's pixels, its straight edges, and the axes in which it is symmetric. */
export function survey(labels) {
  const mirrors = {
    x: isSymmetric(labels, (x, y) => y * WIDTH + WIDTH - 1 - x),
    y: isSymmetric(labels, (x, y) => (HEIGHT - 1 - y) * WIDTH + x),
  };
  return { labels, mirrors, ...straightEdges(labels) };
}

function isSymmetric(labels, opposite) {
  let stray = 0;
  for (let y = 1; y < HEIGHT - 1 && stray <= MOST_STRAY_PIXELS; y += 5) {
    for (let x = 1; x < WIDTH - 1; x += 5) {
      const colour = labels[y * WIDTH + x] % EMBLEM;
      const at = opposite(x, y);
      if (labels[at] % EMBLEM === colour) continue;
      if (NEARBY.every((step) => labels[at + step] % EMBLEM !== colour)) stray++;
    }
  }
  return stray <= MOST_STRAY_PIXELS;
}

/** Eight by eight samples for each cell. */
export function sample({ labels, upright, level, mirrors }, columns, rows) {
  // No block has a corner at an eighth, so where edges cross, the upright ones go between cells.
  const grain = level.length > 0 ? 8 : 1;
  const xs = Int32Array.from(snapped(upright, columns, grain, mirrors.x).map((at) => at * WIDTH));
  const samples = new Uint8Array(columns * rows * 64);
  let previous;
  snapped(level, rows, 1, mirrors.y).forEach((at, y) => {
    const start = Math.floor(at * HEIGHT) * WIDTH;
    const row = labels.subarray(start, start + WIDTH);
    const to = y * xs.length;
    if (previous && Buffer.compare(row, previous) === 0) samples.copyWithin(to, to - xs.length, to);
    else for (let x = 0; x < xs.length; x++) samples[to + x] = row[xs[x]];
    previous = row;
  });
  return samples;
}
