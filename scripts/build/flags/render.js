import sharp from 'sharp';

export const WIDTH = 480;
export const HEIGHT = 360;

/** The drawings are 640 wide at 72 dots an inch. Drawn at the size wanted, their edges stay sharp. */
const DENSITY = (72 * WIDTH) / 640;
const MOST_COLOURS = 64;
const ALIKE = 20;

/**
 * The flag on the mat: a palette with the commonest colour first, an index into it for each pixel, and the same as
 * runs within a row, which are far fewer to go through.
 */
export async function render(code, mat) {
  const drawing = sharp(`node_modules/flag-icons/flags/4x3/${code.toLowerCase()}.svg`, { density: DENSITY });
  return indexed(await drawing.raw().toBuffer(), mat);
}

export function distance(one, other) {
  const red = one[0] - other[0];
  const green = one[1] - other[1];
  const blue = one[2] - other[2];
  return Math.sqrt(red * red + green * green + blue * blue);
}

export function nearest(colours, colour) {
  let best = 0;
  for (let at = 0, least = Infinity; at < colours.length; at++) {
    const gap = distance(colours[at], colour);
    if (gap >= least) continue;
    best = at;
    least = gap;
  }
  return best;
}

/** sharp can make a palette too, but takes longer over it than over the drawing. */
function indexed(bytes, mat) {
  const runs = runsOf(new Int32Array(bytes.buffer, bytes.byteOffset, WIDTH * HEIGHT));
  const areas = new Map();
  for (const { value, start, end } of runs) areas.set(value, (areas.get(value) ?? 0) + end - start);
  const palette = [];
  const indices = new Map();
  for (const [word] of [...areas].sort((one, other) => other[1] - one[1])) {
    const opacity = (word >>> 24) / 255;
    const colour = mat.map((grey, channel) => Math.round(grey + (((word >> (8 * channel)) & 255) - grey) * opacity));
    const index = nearest(palette, colour);
    const isNew = palette.length === 0 || (palette.length < MOST_COLOURS && distance(palette[index], colour) > ALIKE);
    indices.set(word, isNew ? palette.push(colour) - 1 : index);
  }
  for (const run of runs) run.value = indices.get(run.value);
  return { palette, runs, pixels: painted(runs) };
}

export function painted(runs) {
  const pixels = new Uint8Array(WIDTH * HEIGHT);
  for (const { value, start, end } of runs) {
    if (end - start > 1) pixels.fill(value, start, end);
    else pixels[start] = value;
  }
  return pixels;
}

function runsOf(words) {
  const runs = [];
  for (let y = 0, end = 0; y < HEIGHT; y++) {
    for (const rowEnd = end + WIDTH; end < rowEnd; ) {
      const start = end;
      const value = words[start];
      while (end < rowEnd && words[end] === value) end++;
      runs.push({ value, start, end });
    }
  }
  return runs;
}
