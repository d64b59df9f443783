import { distance, nearest, WIDTH } from './render.js';

const MOST_COLOURS = 10;
const LEAST_AREA = 20;
const ALIKE = 45;

/** The colours that the flag is painted in, without the blends along their edges, and one of them for each pixel. */
export function mainColours({ palette, pixels }) {
  const areas = palette.map(() => 0);
  for (let at = WIDTH + 1; at < pixels.length; at++) {
    const pixel = pixels[at];
    if (pixel === pixels[at - 1] && pixel === pixels[at - WIDTH] && pixel === pixels[at - WIDTH - 1]) areas[pixel]++;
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
    const step = [1, WIDTH, 2, 2 * WIDTH].find((one) => isMain[pixels[at - one]] && isMain[pixels[at + one]]);
    if (!step) return labelOf[pixels[at]];
    const [before, blend, after] = [pixels[at - step], pixels[at], pixels[at + step]];
    const isLikeBefore = distance(palette[before], palette[blend]) < distance(palette[after], palette[blend]);
    return labelOf[isLikeBefore ? before : after];
  };
  const labels = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) labels[at] = isMain[pixels[at]] ? labelOf[pixels[at]] : labelOfBlend(at);
  return { colours, labels };
}
