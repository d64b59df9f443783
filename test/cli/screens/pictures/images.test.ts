import fc from 'fast-check';
import { decode as decodeAnyPng } from 'fast-png';
import { decode as decodeSixel, fromRGBA8888 } from 'sixel';
import { expect, test } from 'vitest';
import { decodePng } from '../../../../src/cli/screens/pictures/bitmap.ts';
import { eraseImage, kittyImage, sixelImage } from '../../../../src/cli/screens/pictures/images.ts';
import { readFlag } from '../../../../src/tools/pictures.ts';
import { flagOf } from '../../../support/flags.ts';
import { atlas } from '../../../support/games.ts';

const anyFlag = fc.constantFrom(...atlas.countries.map(({ flag }) => flag)).map(readFlag);

function sixelPicture(flag, box) {
  const sequence = sixelImage(flag.png, box);
  expect([sequence.slice(0, 7), sequence.slice(-2)]).toEqual(['\x1bP0;1;q', '\x1b\\']);
  expect(sequence.slice(7, -2)).toMatch(/^[!-~]+$/);
  return decodeSixel(sequence.slice(7, -2), { fillColor: 0, truncate: false });
}

test('an image is a sound PNG, which the quick reader reads as a general one does', () => {
  fc.assert(
    fc.property(anyFlag, (flag) => {
      const general = decodeAnyPng(flag.png, { checkCrc: true });
      const { width, palette, data, rows } = decodePng(flag.png);
      expect([width, rows.length, palette]).toEqual([480, 360, general.palette]);
      expect(Buffer.concat(rows.map((start) => data.subarray(start, start + width))).equals(general.data)).toBe(true);
    }),
    { numRuns: 20 },
  );
});

test('kitty gets the whole PNG in chunks of at most 4096, placed in its cells with no reply', () => {
  const flag = flagOf('ECUADOR');
  const commands = kittyImage(flag.png, { columns: 15, rows: 5 }, 7).split('\x1b\\').slice(0, -1);
  const [keys, payloads] = [0, 1].map((part) => commands.map((command) => command.split(';')[part]));
  expect(keys).toEqual([
    '\x1b_Ga=T,f=100,i=7,p=1,c=15,r=5,C=1,m=1,q=2',
    ...Array(keys.length - 2).fill('\x1b_Gm=1,q=2'),
    '\x1b_Gm=0,q=2',
  ]);
  expect(Math.max(...payloads.map(({ length }) => length))).toBe(4096);
  expect(Buffer.from(payloads.join(''), 'base64').equals(flag.png)).toBe(true);
  expect(eraseImage(7, { protocol: 'kitty' })).toBe('\x1b_Ga=d,d=I,i=7340007,q=2\x1b\\');
});

test('a sixel image keeps its shape in whole bands, paints every pixel, and stays in its box', () => {
  const box = fc.record({ width: fc.integer({ min: 20, max: 600 }), height: fc.integer({ min: 12, max: 400 }) });
  fc.assert(
    fc.property(anyFlag, box, (flag, { width, height }) => {
      const picture = sixelPicture(flag, { width, height });
      expect(picture.height).toBe(height - (height % 6));
      expect(picture.width).toBe(Math.min(width, (picture.height * 4) / 3));
      expect(picture.data32.includes(0)).toBe(false);
    }),
    { numRuns: 20 },
  );
});

test('at its own size, a sixel image is the PNG', () => {
  const flag = flagOf('MEXICO');
  const { data, palette } = decodeAnyPng(flag.png);
  const { data32 } = sixelPicture(flag, { width: 480, height: 360 });
  // Sixel gives colours in hundredths.
  const differs = (pixel, at) => palette[data[at]].some((byte, part) => Math.abs(byte - fromRGBA8888(pixel)[part]) > 2);
  expect(data32.findIndex(differs)).toBe(-1);
});

test('an edge that falls within a pixel is a blend of its two sides', () => {
  const { data32 } = sixelPicture(flagOf('BELGIUM'), { width: 100, height: 78 });
  const [black, blend, yellow] = [32, 33, 34].map((x) => fromRGBA8888(data32[x])[1]);
  expect(blend).toBeGreaterThan(black);
  expect(blend).toBeLessThan(yellow);
});
