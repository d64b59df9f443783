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

/** Every block has a mirror image among the others, if its ink and paper may change places. */
export function mirror({ glyph, ink, paper }, axis) {
  const { upper, lower } = glyph.mirrors[axis];
  const same = GLYPHS.find((one) => one.upper === upper && one.lower === lower);
  if (same) return { glyph: same, ink, paper };
  return { glyph: GLYPHS.find((one) => one.upper === ~upper && one.lower === ~lower), ink: paper, paper: ink };
}

for (const glyph of GLYPHS) {
  glyph.mirrors = { x: bitsOf((x, y) => glyph.isInk(7 - x, y)), y: bitsOf((x, y) => glyph.isInk(x, 7 - y)) };
}

function bitsOf(isInk) {
  const words = [0, 0];
  for (let at = 0; at < 64; at++) if (isInk(at % 8, at >> 3)) words[at >> 5] |= 1 << at;
  return { upper: words[0], lower: words[1] };
}
