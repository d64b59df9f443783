// Reduces a rendered drawing to an image with a palette, and encodes that image as a PNG.
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';

/** Every flag is rendered at this size, in pixels. */
export const [WIDTH, HEIGHT] = [480, 360];

const MOST_COLOURS = 64;
/** Two colours that are no further apart than this share one entry in the palette. */
const ALIKE = 20;

export function colourDistance(one, other) {
  const red = one[0] - other[0];
  const green = one[1] - other[1];
  const blue = one[2] - other[2];
  return Math.sqrt(red * red + green * green + blue * blue);
}

/** Returns the index of the colour that is nearest to the given one. */
export function nearestColour(colours, colour) {
  let best = 0;
  for (let at = 0, least = Infinity; at < colours.length; at++) {
    const gap = colourDistance(colours[at], colour);
    if (gap >= least) continue;
    best = at;
    least = gap;
  }
  return best;
}

/**
 * Lays RGBA bytes over a background colour. The result has a `palette` with the most common colour first, and `pixels`
 * that index it. Its `runs` are the same pixels as stretches of one colour in a row, which are quicker to scan.
 * sharp can make a palette too, but that takes it longer than rendering the drawing does.
 */
export function reduceToPalette(bytes, { width, height }, background) {
  const runs = findRuns(new Int32Array(bytes.buffer, bytes.byteOffset, width * height), width);
  const areas = new Map();
  for (const { value, start, end } of runs) areas.set(value, (areas.get(value) ?? 0) + end - start);
  const palette = [];
  const indices = new Map();
  for (const [word] of [...areas].sort((one, other) => other[1] - one[1])) {
    const opacity = (word >>> 24) / 255;
    const colour = background.map((behind, channel) =>
      Math.round(behind + (((word >> (8 * channel)) & 255) - behind) * opacity),
    );
    const index = nearestColour(palette, colour);
    const isNew =
      palette.length === 0 || (palette.length < MOST_COLOURS && colourDistance(palette[index], colour) > ALIKE);
    indices.set(word, isNew ? palette.push(colour) - 1 : index);
  }
  for (const run of runs) run.value = indices.get(run.value);
  return { width, height, palette, runs, pixels: paintRuns(runs) };
}

export function paintRuns(runs) {
  const pixels = new Uint8Array(runs.at(-1).end);
  for (const { value, start, end } of runs) {
    if (end - start > 1) pixels.fill(value, start, end);
    else pixels[start] = value;
  }
  return pixels;
}

function findRuns(words, width) {
  const runs = [];
  for (let end = 0; end < words.length; ) {
    for (const rowEnd = end + width; end < rowEnd; ) {
      const start = end;
      const value = words[start];
      while (end < rowEnd && words[end] === value) end++;
      runs.push({ value, start, end });
    }
  }
  return runs;
}

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const [DEPTH, WITH_PALETTE, FILTER_UP] = [8, 3, 2];

/** fast-png compresses in JavaScript, and sharp would choose the palette again. Either adds over a second to the build. */
export async function encodePng({ width, height, palette, pixels }) {
  // Each row starts with its filter type. A row that repeats the one above gets the Up filter, so scaling can skip it.
  const rows = Buffer.alloc((width + 1) * height);
  const row = (y) => pixels.subarray(y * width, (y + 1) * width);
  for (let y = 0; y < height; y++) {
    if (y > 0 && Buffer.compare(row(y), row(y - 1)) === 0) rows[y * (width + 1)] = FILTER_UP;
    else rows.set(row(y), y * (width + 1) + 1);
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), Buffer.of(DEPTH, WITH_PALETTE, 0, 0, 0)])),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', await promisify(deflate)(rows)),
    chunk('IEND', Buffer.of()),
  ]);
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(number) {
  return Buffer.of(number >>> 24, number >>> 16, number >>> 8, number);
}
