const LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => [red, green, blue])));
const GREYS = Array.from({ length: 24 }, (_, step) => Array(3).fill(8 + step * 10));
/** The first 16 are left out, because themes change them. */
const FIXED = [...CUBE, ...GREYS].map((colour, at) => ({ code: 16 + at, colour, ...oklch(colour) }));

const WEIGHTS = { lightness: 1.5, hue: 4, brighter: 2, duller: 4 };
const GREY = 0.03;
const CLEAR_LEAD = 25;

/** A different one of a terminal's 256 colours for each of these, of which the earlier have first choice. */
export function nearestOf256(colours) {
  const codes = [];
  for (const colour of colours) {
    const wanted = oklch(colour);
    const [second, first] = [0, 1, 2].sort((one, other) => colour[one] - colour[other]).slice(1);
    // Among the few dark colours, the nearest to a green would be a teal.
    const keepsLead = (one) => colour[first] - colour[second] < CLEAR_LEAD || one.colour[first] > one.colour[second];
    const isGreyAlike = (one) => one.chroma < GREY === wanted.chroma < GREY;
    const free = FIXED.filter((one) => !codes.includes(one.code) && isGreyAlike(one) && keepsLead(one));
    const differences = free.map((one) => difference(wanted, one));
    codes.push(free[differences.indexOf(Math.min(...differences))].code);
  }
  return codes;
}

/** A flag is known by its hues, so a navy may come out too light but not grey, and a red must not turn to brick. */
function difference(wanted, other) {
  const hue = 2 * Math.sqrt(wanted.chroma * other.chroma) * Math.sin((wanted.hue - other.hue) / 2);
  const chroma = other.chroma - wanted.chroma;
  return (
    WEIGHTS.lightness * (other.lightness - wanted.lightness) ** 2 +
    WEIGHTS.hue * hue ** 2 +
    (chroma > 0 ? WEIGHTS.brighter : WEIGHTS.duller) * chroma ** 2
  );
}

/** Björn Ottosson's Oklab, in which equal distances look about equal, in its polar form. */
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
