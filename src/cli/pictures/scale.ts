import type { Rgb } from '../../tools/flags.ts';

/** In pixels. */
export interface Box {
  width: number;
  height: number;
}

interface Indexed extends Box {
  data: ArrayLike<number>;
  palette: Rgb[];
}

/** Each pixel, as 0xRRGGBB, is the mean of 16 points spread over what it covers, so that edges are smooth. */
export function scaled(image: Indexed, { width, height }: Box): Uint32Array {
  const points = (from: number, to: number, stride: number): Int32Array =>
    Int32Array.from({ length: to * 4 }, (_, at) => Math.floor(((at + 0.5) * from) / (to * 4)) * stride);
  const [xs, ys] = [points(image.width, width, 1), points(image.height, height, image.width)];
  // Red and blue lie far enough apart in one number to be summed together.
  const redBlues = Int32Array.from(image.palette, ([red, , blue]) => (red << 16) | blue);
  const greens = Int32Array.from(image.palette, ([, green]) => green << 8);
  const { data } = image;
  const pixels = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let redBlue = 0;
      let green = 0;
      for (let point = 0; point < 16; point++) {
        const index = data[(ys[y * 4 + (point >> 2)] as number) + (xs[x * 4 + (point & 3)] as number)] as number;
        redBlue += redBlues[index] as number;
        green += greens[index] as number;
      }
      pixels[y * width + x] = ((redBlue >> 4) & 0xff00ff) | ((green >> 4) & 0xff00);
    }
  }
  return pixels;
}
