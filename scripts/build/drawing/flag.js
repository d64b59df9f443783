// Draws one flag: as a PNG, and in block characters at each size.
import sharp from 'sharp';
import { cellFitter, GLYPHS, mirrorCell, splitByLabel } from './cells.js';
import { findMainColours, nearestOf256 } from './colours.js';
import { enlargeFaintEmblems, labelEmblems } from './emblems.js';
import { encodePng, HEIGHT, paintRuns, reduceToPalette, WIDTH } from './image.js';
import { analyseFlag, sampleCells } from './sampling.js';

/** The drawings are 640 pixels wide at 72 dots an inch. Rendering them at the final size keeps their edges sharp. */
const DENSITY = (72 * WIDTH) / 640;
const MAIN_COLOURS = { most: 10, leastDistance: 45 };

/** Returns a `Picture`, as src/tools/pictures.ts describes it. */
export async function drawFlag(code, { background, sizes }) {
  const drawing = sharp(`node_modules/flag-icons/flags/4x3/${code.toLowerCase()}.svg`, { density: DENSITY });
  const image = reduceToPalette(await drawing.raw().toBuffer(), { width: WIDTH, height: HEIGHT }, background);
  const { colours, runs } = findMainColours(image, MAIN_COLOURS);
  const fit = blockFitter(code, colours, runs);
  return {
    png: await encodePng(image),
    colours,
    of256: nearestOf256(colours),
    blocks: Object.fromEntries(sizes.map((size) => [`${size.columns}x${size.rows}`, fit(size).map(encodeRuns)])),
  };
}

/** Writes each run of equal cells as its foreground and background (letters from a), its character and its length. */
function encodeRuns(cells) {
  let text = '';
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    const { foreground, background, glyph } = cells[start];
    while (cells[end]?.glyph === glyph && cells[end].foreground === foreground && cells[end].background === background)
      end++;
    text += String.fromCharCode(97 + foreground, 97 + background) + glyph.text + (end - start);
  }
  return text;
}

/** An emblem's samples count this many times as much as others. Each weight is tried until the emblem shows. */
const EMBLEM_WEIGHTS = [1.3, 2.5, 5];

/** Returns a function that draws the flag at a size, as rows of cells. A cell is a glyph and its two colours. */
function blockFitter(code, colours, runs) {
  const whole = analyseFlag(paintRuns(labelEmblems(runs)));
  const fitCell = cellFitter(colours);
  return (size) => {
    const labels = simplifyFlag(code, whole.labels, size.rows);
    const flag = labels === whole.labels ? whole : analyseFlag(labels);
    const samples = sampleCells(flag, size.columns, size.rows);
    const hasEmblem = enlargeFaintEmblems(samples, size.columns * 8, colours);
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
    if (otherY < y) return mirrorCell(cells[otherY][x], 'y');
    if (otherX < x) return mirrorCell(cells[y][otherX], 'x');
    if (otherX !== x && repeatsLast(x, y)) return cells[y][x - 1];
    // A cell on an axis is its own mirror image.
    let glyphs = GLYPHS;
    if (otherX === x) glyphs = glyphs.filter((glyph) => glyph.mirrors.x.glyph === glyph && !glyph.mirrors.x.swaps);
    if (otherY === y) glyphs = glyphs.filter((glyph) => glyph.mirrors.y.glyph === glyph && !glyph.mirrors.y.swaps);
    return fit(splitByLabel(samples, (y * 8 * columns + x) * 8, columns * 8), glyphs);
  };
  for (let y = 0; y < rows; y++) for (let x = 0; x < columns; x++) cells[y].push(cellAt(x, y));
  return cells;
}

/** These flags have many stripes. The numbers are all the stripes, and those beside the panel in the corner. */
const STRIPED = { GR: [9, 5], LR: [11, 5], MY: [14, 8], US: [13, 7], UY: [9, 5] };

/** Removes the fine lines that so few rows of cells cannot draw cleanly. */
function simplifyFlag(code, labels, rows) {
  if (code === 'IR' && rows < 12) return withPlainOuterBands(labels);
  return STRIPED[code]?.[0] > rows * 2 ? withFewerStripes(labels, rows, STRIPED[code]) : labels;
}

function withPlainOuterBands(labels) {
  const third = labels.length / 3;
  return labels.slice().fill(labels[0], 0, third).fill(labels.at(-1), -third);
}

/** A row of cells holds two stripes at most. A few even stripes look more like the flag than many uneven ones do. */
function withFewerStripes(labels, rows, [stripes, beside]) {
  const kept = rows * 2 - (stripes % 2);
  const keptBeside = beside - 2 * Math.round((beside * (1 - kept / stripes)) / 2);
  const panel = panelWidth(labels, stripes);
  const redrawn = new Uint8Array(labels.length);
  for (let y = 0; y < HEIGHT; y++) {
    const place = ((y + 0.5) / HEIGHT) * kept;
    const stripe = Math.floor(place);
    const rowAt = (position) => Math.floor((position / stripes) * HEIGHT) * WIDTH;
    const plain = labels[rowAt((stripe % 2) + 0.5) + WIDTH - 2];
    redrawn.fill(plain, y * WIDTH, (y + 1) * WIDTH);
    if (stripe >= keptBeside) continue;
    const from = rowAt(Math.round((stripe * (beside - 1)) / (keptBeside - 1)) + 0.1 + (place - stripe) * 0.8);
    redrawn.set(labels.subarray(from, from + panel), y * WIDTH);
  }
  return redrawn;
}

/** The panel ends where the second stripe begins. */
function panelWidth(labels, stripes) {
  const start = Math.floor((1.5 / stripes) * HEIGHT) * WIDTH;
  const row = labels.subarray(start, start + WIDTH - 1);
  return row.findLastIndex((label) => label !== row.at(-1)) + 1;
}
