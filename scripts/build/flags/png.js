import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import { HEIGHT, WIDTH } from './render.js';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const [DEPTH, WITH_PALETTE, FILTER_UP] = [8, 3, 2];

/** fast-png compresses in JavaScript and sharp chooses the palette again. Either adds over a second to the build. */
export async function pngOf({ palette, pixels }) {
  // Each row starts with its filter, and one that repeats the last is marked so that scaling can skip it.
  const rows = Buffer.alloc((WIDTH + 1) * HEIGHT);
  const row = (y) => pixels.subarray(y * WIDTH, (y + 1) * WIDTH);
  for (let y = 0; y < HEIGHT; y++) {
    if (y > 0 && Buffer.compare(row(y), row(y - 1)) === 0) rows[y * (WIDTH + 1)] = FILTER_UP;
    else rows.set(row(y), y * (WIDTH + 1) + 1);
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(WIDTH), uint32(HEIGHT), Buffer.of(DEPTH, WITH_PALETTE, 0, 0, 0)])),
    chunk('PLTE', Buffer.from(palette.flat())),
    chunk('IDAT', await promisify(deflate)(rows)),
    chunk('IEND', Buffer.of()),
  ]);
}

function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

function uint32(number) {
  return Buffer.of(number >>> 24, number >>> 16, number >>> 8, number);
}
