import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GLYPHS } from '../../../../scripts/build/drawing/cells.js';
import { blockLines, SIZES } from '../../../../src/cli/screens/pictures/blocks.ts';
import { readAsset } from '../../../../src/tools/assets.ts';
import { readFlag } from '../../../../src/tools/pictures.ts';
import { flagOf } from '../../../support/flags.ts';
import { atlas } from '../../../support/games.ts';

const cellsOf = (line) =>
  [...line.matchAll(/\[38;(5;\d+|2;\d+;\d+;\d+);48;(.+?)m([ ▀-▟]+)/g)].flatMap(([, foreground, background, text]) =>
    [...text].map((character) => ({ foreground, background, glyph: GLYPHS.find((glyph) => glyph.text === character) })),
  );

/** The colour of each eighth of each cell, as a terminal would show it. */
function shown(name, size, trueColour = true) {
  const eighths = [0, 1, 2, 3, 4, 5, 6, 7];
  return blockLines(flagOf(name), size, trueColour)
    .map(cellsOf)
    .flatMap((cells) =>
      eighths.map((y) =>
        cells.flatMap(({ glyph, foreground, background }) =>
          eighths.map((x) => (glyph.covers(x, y) ? foreground : background)),
        ),
      ),
    );
}

const rightEdge = (picture) => picture.map((row) => row.at(-1));
function stripes(colours) {
  const starts = [...colours.keys()].filter((at) => colours[at] !== colours[at - 1]);
  return starts.map((start, index) => (starts[index + 1] ?? colours.length) - start);
}

test('every flag fills every size exactly, and leaves no colour switched on', () => {
  for (const { flag } of atlas.countries) {
    for (const size of SIZES) {
      const lines = blockLines(readFlag(flag), size, false);
      expect(lines.map((line) => cellsOf(line).length)).toEqual(Array(size.rows).fill(size.columns));
      expect(lines.filter((line) => !line.endsWith('\x1b[0m') || line.includes('undefined'))).toEqual([]);
    }
  }
});

test.each(SIZES)('plain tricolours have three even bands and nothing else at $columns by $rows', (size) => {
  const upright = ['FRANCE', 'BELGIUM', 'ITALY', 'MALI', 'CHAD'].map((name) => shown(name, size));
  const level = ['GERMANY', 'ESTONIA', 'ARMENIA', 'YEMEN', 'GABON'].map((name) => shown(name, size));
  for (const lines of [...upright, ...level.map((rows) => rows[0].map((_, x) => rows.map((row) => row[x])))]) {
    expect(new Set(lines.map(String)).size).toBe(1);
    const [first, middle, last, ...more] = stripes(lines[0]);
    expect({ last, more }).toEqual({ last: first, more: [] });
    expect(Math.abs(middle - first)).toBeLessThanOrEqual(1);
  }
});

test.each([
  ['GAMBIA', 5],
  ['BOTSWANA', 5],
  ['KENYA', 5],
  ['NORWAY', 5],
  ['THAILAND', 5],
  ['UGANDA', 6],
  ['GREECE', 9],
  ['UNITED STATES', 13],
])('%s keeps its %i stripes wherever the rows can hold them', (name, count) => {
  for (const size of SIZES.filter(({ rows }) => rows * 2 >= count)) {
    expect(stripes(rightEdge(shown(name, size))), `${size.rows} rows`).toHaveLength(count);
  }
});

test.each(['JAPAN', 'SWITZERLAND', 'JAMAICA', 'GEORGIA', 'LAOS', 'NORTH MACEDONIA'])('%s stays symmetric', (name) => {
  for (const picture of SIZES.map((size) => shown(name, size))) {
    expect(picture.map((row) => row.toReversed().join())).toEqual(picture.map(String));
    expect(picture.toReversed().map(String)).toEqual(picture.map(String));
  }
});

test('the emblem that tells a flag from a plain one leaves a mark at every size', () => {
  const names = ['PARAGUAY', 'EGYPT', 'IRAQ', 'IRAN', 'SLOVENIA', 'MOROCCO', 'HONDURAS', 'NICARAGUA', 'EL SALVADOR'];
  for (const name of [...names, 'INDIA', 'HAITI', 'SINGAPORE', 'BOLIVIA', 'VENEZUELA', 'TAJIKISTAN', 'GHANA']) {
    const unmarked = SIZES.filter((size) => shown(name, size).every((row) => new Set(row).size === 1));
    expect(unmarked, name).toEqual([]);
  }
});

test('among 256 colours, no two of one flag become one, a green stays green and a red stays bright', () => {
  for (const { flag } of atlas.countries) {
    const { colours, of256 } = readFlag(flag);
    expect(new Set(of256).size).toBe(colours.length);
  }
  expect(shown('MEXICO', SIZES[2], false)[0][0]).toBe('5;22');
  expect(shown('UNITED STATES', SIZES[2], false)[0].at(-1)).toBe('5;160');
});

test('the grey background shows beside the one flag that is no rectangle', () => {
  expect(new Set(rightEdge(shown('NEPAL', SIZES[2])))).toEqual(new Set(['2;108;108;108']));
  expect(new Set(rightEdge(shown('NEPAL', SIZES[2], false)))).toEqual(new Set(['5;242']));
});

test('all the flag data is under 2.5 MB', () => {
  const files = readdirSync(new URL('../../../../dist/flags', import.meta.url));
  expect(files.reduce((sum, name) => sum + readAsset(`flags/${name}`).length, 0)).toBeLessThan(2_500_000);
});
