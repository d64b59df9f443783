// Takes 8 by 8 samples of a flag for each terminal cell, so that its straight edges and its symmetry survive.
import { EMBLEM } from './cells.js';
import { HEIGHT, WIDTH } from './image.js';

const MOST_STRAY_PIXELS = 4;
/** Some drawings are a little off centre, so a pixel's mirror image may be at one of these offsets. */
const NEARBY = [1, 3, WIDTH, 3 * WIDTH].flatMap((step) => [step, -step]);

/** Finds what sampling needs at every size: the flag's straight edges, and the axes in which it is symmetric. */
export function analyseFlag(labels) {
  const mirrors = {
    x: isSymmetric(labels, (x, y) => y * WIDTH + WIDTH - 1 - x),
    y: isSymmetric(labels, (x, y) => (HEIGHT - 1 - y) * WIDTH + x),
  };
  return { labels, mirrors, ...findStraightEdges(labels) };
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

/** Returns 8 by 8 labels for each cell, as one image. */
export function sampleCells({ labels, vertical, horizontal, mirrors }, columns, rows) {
  // No block character has a corner at an eighth of a cell. So where edges cross, the vertical ones go between cells.
  const grain = horizontal.length > 0 ? 8 : 1;
  const xs = Int32Array.from(snapEdges(vertical, columns, grain, mirrors.x).map((at) => at * WIDTH));
  const samples = new Uint8Array(columns * rows * 64);
  let previous;
  snapEdges(horizontal, rows, 1, mirrors.y).forEach((at, y) => {
    const start = Math.floor(at * HEIGHT) * WIDTH;
    const row = labels.subarray(start, start + WIDTH);
    const to = y * xs.length;
    if (previous && Buffer.compare(row, previous) === 0) samples.copyWithin(to, to - xs.length, to);
    else for (let x = 0; x < xs.length; x++) samples[to + x] = row[xs[x]];
    previous = row;
  });
  return samples;
}

const PROBE_GAP = 10;
const SHORTEST = 0.22;
const COST_OF_LOSING = 80;
const COST_OF_IMBALANCE = 5;

/** Finds the long straight edges. An edge is `at` a place from 0 to 1, and its `length` is a share of the flag's. */
function findStraightEdges(labels) {
  return { vertical: edgesAlong(labels, WIDTH, 1, WIDTH), horizontal: edgesAlong(labels, HEIGHT, WIDTH, 1) };
}

function edgesAlong(labels, extent, step, sideways) {
  const probes = (WIDTH * HEIGHT) / extent / PROBE_GAP;
  const lengths = new Float64Array(extent);
  for (let probe = 0; probe < probes; probe++) {
    for (let along = 1, at = (probe + 0.5) * PROBE_GAP * sideways; along < extent; along++, at += step) {
      const one = labels[at];
      const next = labels[at + step];
      if (one !== next && (one | next) < EMBLEM) lengths[along] += 1 / probes;
    }
  }
  const isPeak = (length, at) =>
    at > 2 &&
    at < lengths.length - 2 &&
    [1, 2].every((step) => length > lengths[at - step] && length >= lengths[at + step]);
  return [...lengths].flatMap((length, at) =>
    length >= SHORTEST && isPeak(length, at) ? { at: at / lengths.length, length } : [],
  );
}

/**
 * Moves the edges to where cells can draw them, much as font hinting does. A cell has two colours, so it can hold only
 * one edge. Returns the place in the flag, from 0 to 1, at which each eighth of a cell is sampled.
 */
function snapEdges(edges, cells, grain, isMirrored) {
  const total = cells * 8;
  const areBalanced = edges.every(({ at }, index) => Math.abs(at + edges.at(-1 - index).at - 1) < 0.007);
  const balanced = areBalanced && placeEdges(edges, total, grain, true);
  const free = !(balanced && isMirrored) && placeEdges(edges, total, grain, false);
  const { stops } = balanced && (!free || balanced.cost < free.cost + COST_OF_IMBALANCE) ? balanced : free;
  const places = [];
  for (const [index, next] of stops.slice(1).entries()) {
    const from = stops[index];
    const width = next.to - from.to;
    for (let eighth = 0.5; eighth < width; eighth++) places.push(from.at + (eighth / width) * (next.at - from.at));
  }
  return places;
}

/**
 * Chooses the eighth of a cell that each edge moves `to`, by dynamic programming. The cost is how much the stripes are
 * stretched, and which edges are dropped. In a symmetric flag, the second half mirrors the first.
 */
function placeEdges(edges, total, grain, isSymmetric) {
  const movable = isSymmetric ? edges.filter(({ at }) => at < 0.495) : edges;
  const hasCentre = edges.some(({ at }) => Math.abs(at - 0.5) <= 0.005);
  const mirrored = ({ at, to }) => ({ at: 1 - at, to: total - to });
  const closing = (last) => {
    if (!isSymmetric) return { at: 1, to: total };
    return hasCentre ? { at: 0.5, to: total / 2 } : mirrored(last);
  };
  const stretchCost = (from, next) => {
    const [wanted, width] = [(next.at - from.at) * total, next.to - from.to];
    if (width <= 0 || (from.to % 8 && next.to % 8 && from.to >> 3 === next.to >> 3)) return Infinity;
    const share = isSymmetric && next.at > 0.5 ? 0.5 : 1;
    return (share * (width - wanted) ** 2) / Math.sqrt(width * wanted) + 0.01 * (next.to - next.at * total) ** 2;
  };
  const losses = [0];
  for (const { length } of movable) losses.push(losses.at(-1) + length * COST_OF_LOSING);

  const placings = [{ at: 0, to: 0, passed: 0, cost: 0 }];
  const cheapest = (passed, nextFor) => {
    let best = { cost: Infinity };
    for (const last of placings.toReversed()) {
      if (last.passed > passed) continue;
      const before = last.cost + losses[passed] - losses[last.passed];
      if (before >= best.cost) continue;
      const cost = before + stretchCost(last, nextFor(last));
      if (cost < best.cost) best = { cost, last };
    }
    return best;
  };
  movable.forEach(({ at }, index) => {
    for (let to = Math.ceil((at * total - 10) / grain) * grain; to <= at * total + 10; to += grain) {
      const place = { at, to };
      const { cost, last } = cheapest(index, () => place);
      if (last) placings.push({ at, to, passed: index + 1, cost, last });
    }
  });

  const { cost, last } = cheapest(movable.length, closing);
  const stops = [];
  for (let stop = last; stop; stop = stop.last) stops.unshift(stop);
  if (!isSymmetric) return { cost, stops: [...stops, closing()] };
  return { cost: 2 * cost, stops: [...stops, ...stops.map(mirrored).reverse()] };
}
