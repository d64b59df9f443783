import { HEIGHT, WIDTH } from './render.js';

/** Flags of many stripes in two colours, and how many of those stand beside the panel in the corner. */
const STRIPED = { GR: [9, 5], LR: [11, 5], MY: [14, 8], US: [13, 7], UY: [9, 5] };

/** The flag without the fine lines that would only fray in so few rows. */
export function simplified(code, labels, rows) {
  if (code === 'IR' && rows < 12) return withPlainOuterBands(labels);
  return STRIPED[code]?.[0] > rows * 2 ? withFewerStripes(labels, rows, STRIPED[code]) : labels;
}

function withPlainOuterBands(labels) {
  const third = labels.length / 3;
  return labels.slice().fill(labels[0], 0, third).fill(labels.at(-1), -third);
}

/** A row of cells holds two stripes at most. Where there are more, fewer even ones look truer than a ragged choice. */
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
