// A font of block characters, with the capitals of every alphabet that can be played.
export const BIG_LETTER_WIDTH = 5;

/** Each character stands over the middle of its picture. */
const FONT = [
  [
    '  A     B     C     D     E     F     G     H     I     J     K     L     M     N     O     P   ',
    '▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀ █   █  ▀█▀      █ █  ▄▀ █     █▄ ▄█ █▄  █ ▄▀▀▀▄ █▀▀▀▄ ',
    '█▀▀▀█ █▀▀▀▄ █     █   █ █▀▀▀  █▀▀▀  █  ▀█ █▀▀▀█   █   ▄   █ █▀▀▄  █     █ ▀ █ █ ▀▄█ █   █ █▀▀▀  ',
    '▀   ▀ ▀▀▀▀   ▀▀▀▀ ▀▀▀▀  ▀▀▀▀▀ ▀      ▀▀▀  ▀   ▀  ▀▀▀   ▀▀▀  ▀   ▀ ▀▀▀▀▀ ▀   ▀ ▀   ▀  ▀▀▀  ▀     ',
  ],
  [
    "  Q     R     S     T     U     V     W     X     Y     Z     '     -     ,     .     !     ?   ",
    '▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ ▀▀█▀▀ █   █ █   █ █   █ ▀▄ ▄▀ ▀▄ ▄▀ ▀▀▀█▀   █                       █    ▀▀▀▄ ',
    '█ ▀▄▀ █▀▀█   ▀▀▀▄   █   █   █ ▀▄ ▄▀ █▄▀▄█  ▄▀▄    █    ▄▀          ▀▀▀    ▄           ▀     ▀▀  ',
    ' ▀▀ ▀ ▀   ▀ ▀▀▀▀    ▀    ▀▀▀    ▀   ▀   ▀ ▀   ▀   ▀   ▀▀▀▀▀              ▀      ▀     ▀     ▀   ',
  ],
  [
    '  Б     Г     Ґ     Д     Є     Ж     З     И     Л     П     У     Ф     Ц     Ч     Ш     Щ   ',
    '█▀▀▀▀ █▀▀▀▀ ▄▄▄▄█  ▄▀█  ▄▀▀▀▀ █ █ █ ▀▀▀▀▄ █  ▄█  ▄▀▀█ █▀▀▀█ █   █ ▄▀█▀▄ █  █  █   █ █ █ █ █ █ █ ',
    '█▀▀▀▄ █     █      █ █  █▀▀▀  ▄▀█▀▄   ▀▀▄ █▄▀ █  █  █ █   █  ▀▀▀█ ▀▄█▄▀ █  █   ▀▀▀█ █ █ █ █ █ █ ',
    '▀▀▀▀  ▀     ▀     █▀▀▀█  ▀▀▀▀ ▀ ▀ ▀ ▀▀▀▀  ▀   ▀ ▀   ▀ ▀   ▀  ▀▀▀    ▀   ▀▀▀▀█     ▀ ▀▀▀▀▀ ▀▀▀▀█ ',
  ],
  [
    '  Ъ     Ы     Ь     Э     Ю     Я     Δ     Θ     Λ     Ξ     Σ     Φ     Ψ     Ω   ',
    '▀█    █   █ █     ▄▀▀▀▄ █ ▄▀▄ ▄▀▀▀█  ▄▀▄  ▄▀▀▀▄  ▄▀▄  ▀▀▀▀▀ ▀█▀▀▀  ▄█▄  █ █ █ ▄▀▀▀▄ ',
    ' █▀▀▄ █▀█ █ █▀▀▀▄ ▄ ▀▀█ █▀█ █  █▀▀█ ▄▀ ▀▄ █▀▀▀█ ▄▀ ▀▄  ▀▀▀   ▄▀   ▀▄█▄▀  ▀█▀  ▀▄ ▄▀ ',
    ' ▀▀▀  ▀▀▀ ▀ ▀▀▀▀   ▀▀▀  ▀  ▀  ▀   ▀ ▀▀▀▀▀  ▀▀▀  ▀   ▀ ▀▀▀▀▀ ▀▀▀▀▀   ▀     ▀   ▀▀ ▀▀ ',
  ],
  [
    '  Ł     ß     Æ     Œ     Ø   ',
    ' █ ▄  ▄▀▀▄  ▄▀█▀▀ ▄▀█▀▀ ▄▀▀██ ',
    '▄█▀   █ ▀▀▄ █▀█▀▀ █ █▀▀ █▄▀ █ ',
    ' ▀▀▀▀ ▀ ▀▀  ▀ ▀▀▀  ▀▀▀▀ ▀▀▀▀  ',
  ],
];

/** Each character in `from` is drawn as the one at the same place in `to`. They are Cyrillic, Greek, and the rest. */
const LOOK_ALIKES = [
  { from: 'АВЕІКМНОРСТХ', to: 'ABEIKMHOPCTX' },
  { from: 'ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΧ', to: 'ABГEZHIKMNOПPTYX' },
  { from: 'ẞ’ʼ', to: "ß''" },
];

/** An accent takes the two lines above its letter. The keys are combining marks. */
const ACCENTS: Record<string, string[]> = {
  '': ['     ', '     '],
  '\u0300': [' ▄   ', '  ▀  '], // grave
  '\u0301': ['   ▄ ', '  ▀  '], // acute
  '\u0302': ['  ▄  ', ' ▀ ▀ '], // circumflex
  '\u0303': [' ▄▄ ▄', '▀ ▀▀ '], // tilde
  '\u0304': ['     ', ' ▀▀▀ '], // macron
  '\u0306': ['▄   ▄', ' ▀▀▀ '], // breve
  '\u0307': ['     ', '  ▀  '], // dot
  '\u0308': ['     ', ' ▀ ▀ '], // diaeresis
  '\u030a': [' ▄▀▄ ', '  ▀  '], // ring
  '\u030b': ['  ▄ ▄', ' ▀ ▀ '], // double acute
  '\u030c': [' ▄ ▄ ', '  ▀  '], // caron
  '\u0308\u0301': ['  ▄▀ ', '▀   ▀'], // diaeresis and acute
};

/** A tail joins the last line of its letter, and goes on into the line below. */
const TAILS: Record<string, string[]> = {
  '\u0327': ['  ▄  ', ' ▀▀  '], // cedilla
  '\u0328': ['   ▄ ', '   ▀▀'], // ogonek
};

/**
 * Returns two lines for an accent and three for the letter. A letter with a tail has one more line below.
 * Returns undefined for a character that the font lacks.
 */
export function bigLetter(cell: string): string[] | undefined {
  const [base = '', ...rest] = cell.normalize('NFD');
  const marks = rest.join('');
  const tail = TAILS[marks];
  const accent = ACCENTS[tail ? '' : marks];
  const letter = LOOK_ALIKES.map(({ from, to }) => to[from.indexOf(base)]).find(Boolean) ?? base;
  const [names = '', ...pictures] = FONT.find(([top]) => top?.includes(letter)) ?? [];
  if (!names || !accent) return undefined;
  const from = names.indexOf(letter) - 2;
  const [top = '', middle = '', bottom = ''] = pictures.map((line) => line.slice(from, from + BIG_LETTER_WIDTH));
  if (!tail) return [...accent, top, middle, bottom];
  const [joint = '', below = ''] = tail;
  const joined = [...bottom].map((block, at) => (joint[at] === ' ' ? block : block === ' ' ? '▄' : '█'));
  return [...accent, top, middle, joined.join(''), below];
}
