// Chooses the few colours in which an image is drawn with block characters.
import { colourDistance, nearestColour } from './image.js';

const LEAST_AREA = 20;

/** Returns the image's real colours, without the blends along their edges, and the image as runs of those colours. */
export function findMainColours({ width, palette, pixels, runs }, { most, leastDistance }) {
  const areas = palette.map(() => 0);
  for (const { value, start, end } of runs) {
    if (pixels[((start + end) >> 1) - width] === value) areas[value] += end - start - 1;
  }
  const colours = [];
  for (const index of [...areas.keys()].sort((one, other) => areas[other] - areas[one])) {
    const isNew = colours.every((colour) => colourDistance(colour, palette[index]) > leastDistance);
    if (isNew && areas[index] >= LEAST_AREA && colours.length < most) colours.push(palette[index]);
  }
  const labelOf = palette.map((colour) => nearestColour(colours, colour));
  const isMain = palette.map((colour) => colours.includes(colour));

  // A blended pixel takes one of the two colours beside it. The nearest colour could be a third, and draw a false line.
  const labelOfBlend = (at) => {
    const step = [1, width, 2, 2 * width].find((one) => isMain[pixels[at - one]] && isMain[pixels[at + one]]);
    if (!step) return labelOf[pixels[at]];
    const [before, blend, after] = [pixels[at - step], pixels[at], pixels[at + step]];
    const isLikeBefore =
      colourDistance(palette[before], palette[blend]) < colourDistance(palette[after], palette[blend]);
    return labelOf[isLikeBefore ? before : after];
  };
  const labelled = [];
  for (const { value, start, end } of runs) {
    const label = isMain[value] ? labelOf[value] : labelOfBlend((start + end) >> 1);
    const last = labelled.at(-1);
    if (start % width > 0 && last.value === label) last.end = end;
    else labelled.push({ value: label, start, end });
  }
  return { colours, runs: labelled };
}

const LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => [red, green, blue])));
const GREYS = Array.from({ length: 24 }, (_, step) => Array(3).fill(8 + step * 10));
/** The terminal's first 16 colours are left out, because themes change them. */
const FIXED = [...CUBE, ...GREYS].map((colour, at) => ({ code: 16 + at, colour, ...oklch(colour) }));

const WEIGHTS = { lightness: 1.5, hue: 4, brighter: 2, duller: 4 };
const GREY = 0.03;
const CLEAR_LEAD = 25;

/** Gives each colour a different code among a terminal's 256. Earlier colours choose first. */
export function nearestOf256(colours) {
  const codes = [];
  for (const colour of colours) {
    const wanted = oklch(colour);
    const [second, first] = [0, 1, 2].sort((one, other) => colour[one] - colour[other]).slice(1);
    // The strongest channel must stay the strongest, or a dark green would become a teal.
    const keepsLead = (one) => colour[first] - colour[second] < CLEAR_LEAD || one.colour[first] > one.colour[second];
    const isGreyAlike = (one) => one.chroma < GREY === wanted.chroma < GREY;
    const free = FIXED.filter((one) => !codes.includes(one.code) && isGreyAlike(one) && keepsLead(one));
    const differences = free.map((one) => difference(wanted, one));
    codes.push(free[differences.indexOf(Math.min(...differences))].code);
  }
  return codes;
}

/** People recognise a flag by its hues, so a change of hue or a duller colour costs more than a change of lightness. */
function difference(wanted, other) {
  const hue = 2 * Math.sqrt(wanted.chroma * other.chroma) * Math.sin((wanted.hue - other.hue) / 2);
  const chroma = other.chroma - wanted.chroma;
  return (
    WEIGHTS.lightness * (other.lightness - wanted.lightness) ** 2 +
    WEIGHTS.hue * hue ** 2 +
    (chroma > 0 ? WEIGHTS.brighter : WEIGHTS.duller) * chroma ** 2
  );
}

/** Converts to the polar form of Björn Ottosson's Oklab colour space, in which equal distances look about equal. */
function oklch(colour) {
  const linear = colour.map((byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
  const mix = (values, weights) => values.reduce((sum, value, at) => sum + value * weights[at], 0);
  const cones = [
    [0.4122, 0.5363, 0.0514],
    [0.2119, 0.6807, 0.1074],
    [0.0883, 0.2817, 0.63],
  ].map((weights) => Math.cbrt(mix(linear, weights)));
  const [a, b] = [mix(cones, [1.978, -2.4286, 0.4506]), mix(cones, [0.0259, 0.7828, -0.8087])];
  return { lightness: mix(cones, [0.2105, 0.7936, -0.0041]), chroma: Math.hypot(a, b), hue: Math.atan2(b, a) };
}
