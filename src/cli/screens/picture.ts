import type { Picture } from '../../tools/atlas.ts';

type Rgb = [red: number, green: number, blue: number];

/** Flags lie on grey, so that a white or a black edge shows on a light terminal and on a dark one. */
const MAT: Rgb = [108, 108, 108];
const INK: Rgb = [255, 255, 255];
const VIVID = 0.35;
const RESET = '\x1b[0m';
/** Halfway between the levels of the 256-colour cube, which are unevenly spaced. */
const CUBE_LIMITS = [47, 115, 155, 195, 235];

/** One string for each row of cells. A cell is a half block: its ink is the upper pixel and its paper the lower. */
export function pictureLines({ width, rgba }: Picture, trueColour: boolean): string[] {
  const bytes = Buffer.from(rgba, 'base64');
  const pixel = (x: number, y: number): Rgb => {
    const at = (y * width + x) * 4;
    const opacity = bytes.readUint8(at + 3) / 255;
    return MAT.map((mat, channel) => Math.round(bytes.readUint8(at + channel) * opacity + mat * (1 - opacity))) as Rgb;
  };
  return Array.from({ length: bytes.length / 4 / width / 2 }, (_, row) => {
    let line = '';
    let current = '';
    for (let x = 0; x < width; x++) {
      const wanted = colours(pixel(x, row * 2), pixel(x, row * 2 + 1), trueColour);
      line += wanted === current ? '▀' : `${wanted}▀`;
      current = wanted;
    }
    return line + RESET;
  });
}

export function onMat(text: string, trueColour: boolean): string {
  return colours(INK, MAT, trueColour) + text + RESET;
}

function colours(ink: Rgb, paper: Rgb, trueColour: boolean): string {
  const code = (rgb: Rgb): string => (trueColour ? `2;${rgb.join(';')}` : `5;${nearestOf256(rgb)}`);
  return `\x1b[38;${code(ink)};48;${code(paper)}m`;
}

function nearestOf256(rgb: Rgb): number {
  const [least, most] = [Math.min(...rgb), Math.max(...rgb)];
  const middle = (least + most) / 2;
  if (most - least < 24 && least > 8 && most < 244) return 232 + Math.round((middle - 8) / 10);
  // The cube has few dark or muted colours. Made more vivid first, a navy stays blue and a red does not turn pink.
  const level = (value: number): number =>
    CUBE_LIMITS.filter((limit) => limit < value + (value - middle) * VIVID).length;
  return 16 + rgb.reduce((index, value) => index * 6 + level(value), 0);
}
