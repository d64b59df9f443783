import { EMBLEM } from './emblems.js';
import { HEIGHT, WIDTH } from './render.js';

const SHORTEST = 0.22;
const COST_OF_LOSING = 80;

/** The long straight edges between fields. `at` is from 0 to 1, and `length` is the share of the flag that it crosses. */
export function straightEdges(labels) {
  const [upright, level] = [new Float64Array(WIDTH), new Float64Array(HEIGHT)];
  for (let y = 1; y < HEIGHT; y++) {
    for (let x = 1, at = y * WIDTH + 1; x < WIDTH; x++, at++) {
      const label = labels[at];
      if (label !== labels[at - 1] && (label | labels[at - 1]) < EMBLEM) upright[x] += 1 / HEIGHT;
      if (label !== labels[at - WIDTH] && (label | labels[at - WIDTH]) < EMBLEM) level[y] += 1 / WIDTH;
    }
  }
  return { upright: peaks(upright), level: peaks(level) };
}

function peaks(lengths) {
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
export function snapped(edges, cells, grain) {
  const total = cells * 8;
  const isSymmetric = edges.every(({ at }, index) => Math.abs(at + edges.at(-1 - index).at - 1) < 0.007);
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
  const lost = (from, until) =>
    movable.slice(from, until).reduce((sum, { length }) => sum + length, 0) * COST_OF_LOSING;

  const placings = [{ at: 0, to: 0, passed: 0, cost: 0 }];
  const cheapest = (passed, nextFor) => {
    let best = { cost: Infinity };
    const losses = Array.from({ length: passed + 1 }, (_, from) => lost(from, passed));
    for (const last of placings) {
      if (last.passed > passed) break;
      const cost = last.cost + losses[last.passed] + strain(last, nextFor(last));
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

  const stops = [];
  for (let stop = cheapest(movable.length, closing).last; stop; stop = stop.last) stops.unshift(stop);
  stops.push(...(isSymmetric ? stops.map(mirrored).reverse() : [{ at: 1, to: total }]));
  return Array.from({ length: total }, (_, eighth) => {
    const after = stops.findIndex(({ to }) => to > eighth);
    const [from, next] = [stops[after - 1], stops[after]];
    return from.at + ((eighth + 0.5 - from.to) / (next.to - from.to)) * (next.at - from.at);
  });
}
