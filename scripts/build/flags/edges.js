import { EMBLEM } from './emblems.js';
import { HEIGHT, WIDTH } from './render.js';

const PROBE_GAP = 10;
const SHORTEST = 0.22;
const COST_OF_LOSING = 80;
const COST_OF_IMBALANCE = 5;

/** The long straight edges between fields. `at` is from 0 to 1, and `length` is the share of the flag that it crosses. */
export function straightEdges(labels) {
  return { upright: edgesAlong(labels, WIDTH, 1, WIDTH), level: edgesAlong(labels, HEIGHT, WIDTH, 1) };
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
 * Moves the edges to where cells can draw them, as a font's stems are moved to the pixel grid: a cell has two colours,
 * so it can hold only one. Returns where in the flag, from 0 to 1, each eighth of a cell is taken from.
 */
export function snapped(edges, cells, grain, isMirrored) {
  const total = cells * 8;
  const areBalanced = edges.every(({ at }, index) => Math.abs(at + edges.at(-1 - index).at - 1) < 0.007);
  const balanced = areBalanced && placed(edges, total, grain, true);
  const free = !(balanced && isMirrored) && placed(edges, total, grain, false);
  const { stops } = balanced && (!free || balanced.cost < free.cost + COST_OF_IMBALANCE) ? balanced : free;
  const places = [];
  for (const [index, next] of stops.slice(1).entries()) {
    const from = stops[index];
    const width = next.to - from.to;
    for (let eighth = 0.5; eighth < width; eighth++) places.push(from.at + (eighth / width) * (next.at - from.at));
  }
  return places;
}

/** The eighth `to` which each edge goes, by dynamic programming. With symmetry, only the first half is free. */
function placed(edges, total, grain, isSymmetric) {
  const movable = isSymmetric ? edges.filter(({ at }) => at < 0.495) : edges;
  const hasCentre = edges.some(({ at }) => Math.abs(at - 0.5) <= 0.005);
  const mirrored = ({ at, to }) => ({ at: 1 - at, to: total - to });
  const closing = (last) => {
    if (!isSymmetric) return { at: 1, to: total };
    return hasCentre ? { at: 0.5, to: total / 2 } : mirrored(last);
  };
  const strain = (from, next) => {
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
      const cost = before + strain(last, nextFor(last));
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
