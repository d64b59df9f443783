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
];

/** The accents are grave, acute, circumflex, tilde and diaeresis. */
const ACCENTS: Record<string, string> = {
  '': '     ',
  '\u0300': ' ▀▄  ',
  '\u0301': '  ▄▀ ',
  '\u0302': ' ▄▀▄ ',
  '\u0303': '▄▀▀▄▀',
  '\u0308': ' ▀ ▀ ',
};

/** Returns four lines, of which the first is for an accent. Returns undefined for a character that the font lacks. */
export function bigLetter(cell: string): string[] | undefined {
  const [letter = '', ...marks] = cell.normalize('NFD');
  const accent = ACCENTS[marks.join('')];
  const [names = '', ...pictures] = FONT.find(([top]) => top?.includes(letter)) ?? [];
  if (!names || !accent) return undefined;
  const from = names.indexOf(letter) - 2;
  return [accent, ...pictures.map((line) => line.slice(from, from + BIG_LETTER_WIDTH))];
}
