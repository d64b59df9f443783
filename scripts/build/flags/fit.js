import { cellFitter } from './cell.js';
import { snapped, straightEdges } from './edges.js';
import { boldenEmblems, EMBLEM, withEmblems } from './emblems.js';
import { GLYPHS, mirror } from './glyphs.js';
import { HEIGHT, WIDTH } from './render.js';
import { withFewerStripes } from './stripes.js';

const MOST_STRAY_PIXELS = 25;

/** Returns the function that fits the flag to a size: rows of cells, each a block with its ink and paper. */
export function blockFitter(code, colours, plainLabels) {
  const whole = survey(withEmblems(plainLabels));
  const fitCell = cellFitter(colours);
  return ({ columns, rows }) => {
    const striped = withFewerStripes(code, whole.labels, rows);
    const flag = striped === whole.labels ? whole : survey(striped);
    const samples = sample(flag, columns, rows);
    boldenEmblems(samples, columns * 8, colours);

    const cells = Array.from({ length: rows }, () => []);
    const cellAt = (x, y) => {
      const [otherX, otherY] = [flag.mirrors.x ? columns - 1 - x : Infinity, flag.mirrors.y ? rows - 1 - y : Infinity];
      if (otherY < y) return mirror(cells[otherY][x], 'y');
      if (otherX < x) return mirror(cells[y][otherX], 'x');
      const axes = [...(otherX === x ? 'x' : ''), ...(otherY === y ? 'y' : '')];
      const glyphs = axes.length ? GLYPHS.filter((glyph) => axes.every((axis) => isEven(glyph, axis))) : GLYPHS;
      return fitCell(samples, (y * 8 * columns + x) * 8, columns * 8, glyphs);
    };
    for (let y = 0; y < rows; y++) for (let x = 0; x < columns; x++) cells[y].push(cellAt(x, y));
    return cells;
  };
}

function isEven({ upper, lower, mirrors }, axis) {
  return mirrors[axis].upper === upper && mirrors[axis].lower === lower;
}

function survey(labels) {
  const mirrors = {
    x: isSymmetric(labels, (x, y) => y * WIDTH + WIDTH - 1 - x),
    y: isSymmetric(labels, (x, y) => (HEIGHT - 1 - y) * WIDTH + x),
  };
  return { labels, mirrors, ...straightEdges(labels) };
}

function isSymmetric(labels, opposite) {
  let stray = 0;
  for (let y = 1; y < HEIGHT - 1 && stray <= MOST_STRAY_PIXELS; y += 2) {
    for (let x = 1; x < WIDTH - 1; x += 2) {
      const [colour, at] = [labels[y * WIDTH + x] % EMBLEM, opposite(x, y)];
      if (labels[at] % EMBLEM === colour) continue;
      if ([-1, 1, -WIDTH, WIDTH].every((step) => labels[at + step] % EMBLEM !== colour)) stray++;
    }
  }
  return stray <= MOST_STRAY_PIXELS;
}

/** Eight by eight samples for each cell. */
function sample({ labels, upright, level }, columns, rows) {
  // No block has a corner at an eighth, so where edges cross, the upright ones go between cells.
  const xs = snapped(upright, columns, level.length > 0 ? 8 : 1).map((at) => Math.floor(at * WIDTH));
  const ys = snapped(level, rows, 1).map((at) => Math.floor(at * HEIGHT) * WIDTH);
  const samples = new Uint8Array(xs.length * ys.length);
  for (let y = 0, at = 0; y < ys.length; y++) for (let x = 0; x < xs.length; x++) samples[at++] = labels[ys[y] + xs[x]];
  return samples;
}
