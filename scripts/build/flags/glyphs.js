const SHAPES = [
  [' ', () => false],
  ['▄', (_, y) => y >= 4],
  ['▌', (x) => x < 4],
  ['▘', (x, y) => x < 4 && y < 4],
  ['▝', (x, y) => x >= 4 && y < 4],
  ['▖', (x, y) => x < 4 && y >= 4],
  ['▗', (x, y) => x >= 4 && y >= 4],
  ['▚', (x, y) => x < 4 === y < 4],
  ...[1, 2, 3, 5, 6, 7].flatMap((eighths) => [
    [' ▁▂▃▄▅▆▇'[eighths], (_, y) => y >= 8 - eighths],
    [' ▏▎▍▌▋▊▉'[eighths], (x) => x < eighths],
  ]),
];

/** The blocks that nearly every font has. Their ink is 8 by 8 bits, in an upper and a lower word. */
export const GLYPHS = SHAPES.map(([text, isInk]) => ({ text, isInk, ...bitsOf(isInk) }));

for (const glyph of GLYPHS) {
  glyph.mirrors = { x: drawnBy((x, y) => glyph.isInk(7 - x, y)), y: drawnBy((x, y) => glyph.isInk(x, 7 - y)) };
}

export function mirror({ glyph: { mirrors }, ink, paper, showsEmblem }, axis) {
  const { glyph, swaps } = mirrors[axis];
  return swaps ? { glyph, paper: ink, ink: paper, showsEmblem } : { glyph, paper, ink, showsEmblem };
}

/** Every block has a mirror image among the others, if its ink and paper may change places. */
function drawnBy(isInk) {
  const { upper, lower } = bitsOf(isInk);
  const same = GLYPHS.find((one) => one.upper === upper && one.lower === lower);
  return { glyph: same ?? GLYPHS.find((one) => one.upper === ~upper && one.lower === ~lower), swaps: !same };
}

function bitsOf(isInk) {
  const words = [0, 0];
  for (let at = 0; at < 64; at++) if (isInk(at % 8, at >> 3)) words[at >> 5] |= 1 << at;
  return { upper: words[0], lower: words[1] };
}

export function countBits(word) {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
