import { cellFitter, partsOf } from './cell.js';
import { boldenEmblems, withEmblems } from './emblems.js';
import { GLYPHS, mirror } from './glyphs.js';
import { painted } from './render.js';
import { simplified } from './simplified.js';
import { sample, survey } from './survey.js';

/** How much an emblem counts against a field. It is raised until the emblem leaves a mark. */
const EMBLEM_WEIGHTS = [1.3, 2.5, 5];

/** Returns the function that fits the flag to a size: rows of cells, each a block with its ink and paper. */
export function blockFitter(code, colours, runs) {
  const whole = survey(painted(withEmblems(runs)));
  const fitCell = cellFitter(colours);
  return (size) => {
    const labels = simplified(code, whole.labels, size.rows);
    const flag = labels === whole.labels ? whole : survey(labels);
    const samples = sample(flag, size.columns, size.rows);
    const hasEmblem = boldenEmblems(samples, size.columns * 8, colours);
    let cells;
    for (const weight of EMBLEM_WEIGHTS) {
      cells = fitCells(samples, size, flag.mirrors, (parts, glyphs) => fitCell(parts, glyphs, weight));
      if (!hasEmblem || cells.some((row) => row.some(({ showsEmblem }) => showsEmblem))) break;
    }
    return cells;
  };
}

function fitCells(samples, { columns, rows }, mirrors, fit) {
  const fours = new Int32Array(samples.buffer);
  const repeatsLast = (x, y) => {
    for (let line = 0, at = (y * 8 * columns + x) * 2; line < 8; line++, at += columns * 2) {
      if (fours[at] !== fours[at - 2] || fours[at + 1] !== fours[at - 1]) return false;
    }
    return x > 0;
  };
  const cells = Array.from({ length: rows }, () => []);
  const cellAt = (x, y) => {
    const otherX = mirrors.x ? columns - 1 - x : columns;
    const otherY = mirrors.y ? rows - 1 - y : rows;
    if (otherY < y) return mirror(cells[otherY][x], 'y');
    if (otherX < x) return mirror(cells[y][otherX], 'x');
    if (otherX !== x && repeatsLast(x, y)) return cells[y][x - 1];
    // A cell on an axis is its own mirror image.
    let glyphs = GLYPHS;
    if (otherX === x) glyphs = glyphs.filter((glyph) => glyph.mirrors.x.glyph === glyph && !glyph.mirrors.x.swaps);
    if (otherY === y) glyphs = glyphs.filter((glyph) => glyph.mirrors.y.glyph === glyph && !glyph.mirrors.y.swaps);
    return fit(partsOf(samples, (y * 8 * columns + x) * 8, columns * 8), glyphs);
  };
  for (let y = 0; y < rows; y++) for (let x = 0; x < columns; x++) cells[y].push(cellAt(x, y));
  return cells;
}
