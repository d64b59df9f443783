import sharp from 'sharp';

export const WIDTH = 480;
export const HEIGHT = 360;

/** The drawings are 640 wide at 72 dots an inch. Drawn at the size wanted, their edges stay sharp. */
const DENSITY = (72 * WIDTH) / 640;
const MOST_COLOURS = 128;
const ALIKE = 20;

/** The flag on the mat: a palette with the commonest colour first, and an index into it for each pixel. */
export async function render(code, [r, g, b]) {
  const bytes = await sharp(`node_modules/flag-icons/flags/4x3/${code.toLowerCase()}.svg`, { density: DENSITY })
    .flatten({ background: { r, g, b } })
    .ensureAlpha()
    .raw()
    .toBuffer();
  return indexed(bytes);
}

export function distance(one, other) {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);
}

export function nearest(colours, colour) {
  let best = 0;
  for (let at = 1; at < colours.length; at++) {
    if (distance(colours[at], colour) < distance(colours[best], colour)) best = at;
  }
  return best;
}

/** sharp can make a palette too, but takes longer over it than over the drawing. */
function indexed(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, WIDTH * HEIGHT);
  const found = new Map();
  for (let start = 0, end = 1; start < words.length; start = end++) {
    while (end < words.length && words[end] === words[start]) end++;
    const at = start * 4;
    if (!found.has(words[start])) {
      found.set(words[start], { colour: [bytes[at], bytes[at + 1], bytes[at + 2]], area: 0, runs: [] });
    }
    const entry = found.get(words[start]);
    entry.area += end - start;
    entry.runs.push(start, end);
  }
  const palette = [];
  const pixels = new Uint8Array(words.length);
  for (const { colour, runs } of [...found.values()].sort((one, other) => other.area - one.area)) {
    let index = nearest(palette, colour);
    if (palette.length === 0 || (palette.length < MOST_COLOURS && distance(palette[index], colour) > ALIKE)) {
      index = palette.push(colour) - 1;
    }
    for (let run = 0; run < runs.length; run += 2) pixels.fill(index, runs[run], runs[run + 1]);
  }
  return { palette, pixels };
}
