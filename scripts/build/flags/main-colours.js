import { distance, nearest, WIDTH } from './render.js';

const MOST_COLOURS = 10;
const LEAST_AREA = 20;
const ALIKE = 45;
const NEIGHBOURS = [1, WIDTH, 2, 2 * WIDTH];

/** The colours that the flag is painted in, without the blends along their edges, and the flag as runs of them. */
export function mainColours({ palette, pixels, runs }) {
  const areas = palette.map(() => 0);
  for (const { value, start, end } of runs) {
    if (pixels[((start + end) >> 1) - WIDTH] === value) areas[value] += end - start - 1;
  }
  const colours = [];
  for (const index of [...areas.keys()].sort((one, other) => areas[other] - areas[one])) {
    const isNew = colours.every((colour) => distance(colour, palette[index]) > ALIKE);
    if (isNew && areas[index] >= LEAST_AREA && colours.length < MOST_COLOURS) colours.push(palette[index]);
  }
  const labelOf = palette.map((colour) => nearest(colours, colour));
  const isMain = palette.map((colour) => colours.includes(colour));

  // A blend goes to one of the colours beside it. The nearest of all could be a third, and draw a false line.
  const labelOfBlend = (at) => {
    const step = NEIGHBOURS.find((one) => isMain[pixels[at - one]] && isMain[pixels[at + one]]);
    if (!step) return labelOf[pixels[at]];
    const [before, blend, after] = [pixels[at - step], pixels[at], pixels[at + step]];
    const isLikeBefore = distance(palette[before], palette[blend]) < distance(palette[after], palette[blend]);
    return labelOf[isLikeBefore ? before : after];
  };
  const labelled = [];
  for (const { value, start, end } of runs) {
    const label = isMain[value] ? labelOf[value] : labelOfBlend((start + end) >> 1);
    const last = labelled.at(-1);
    if (start % WIDTH > 0 && last.value === label) last.end = end;
    else labelled.push({ value: label, start, end });
  }
  return { colours, runs: labelled };
}
