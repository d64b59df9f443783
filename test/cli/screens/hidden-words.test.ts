import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choosePaint } from '../../../src/cli/io/colour.ts';
import { drawFlagPanel } from '../../../src/cli/screens/hidden-words/flags.ts';
import { drawFrame } from '../../../src/cli/screens/hidden-words/frame.ts';
import { blockLines } from '../../../src/cli/screens/pictures/blocks.ts';
import { startHiddenWords } from '../../../src/core/hidden-words/board.ts';
import { hiddenWords } from '../../../src/core/hidden-words/game.ts';
import { gridMaker } from '../../../src/core/hidden-words/grid.ts';
import { readFlag } from '../../../src/tools/pictures.ts';
import { atlas, playLines } from '../../support/games.ts';
import { fitted, sceneFor } from '../../support/scenes.ts';

const frameDrawer = (style, paint) => (scene, window) => drawFrame(scene, window, style, paint);

const game = hiddenWords(atlas.countries);
const gridFor = gridMaker(atlas, { length: 10 });
const turnsOf = (seed, lines) => playLines(game, startHiddenWords(seed, gridFor(seed)), lines).turns;
const WINDOWS = [
  { columns: 60, rows: 19 },
  { columns: 80, rows: 23 },
  { columns: 120, rows: 39 },
];

test.each([true, false])(
  'with blocks %s, every screen of a ten-row game fits, with its hints and wrong countries in view',
  (blocks) => {
    const frame = frameDrawer({ blocks, trueColour: true }, choosePaint(blocks));
    const hints = Array.from({ length: 10 }, (_, index) => `hint ${index + 1}`);
    fc.assert(
      fc.property(fc.nat(2 ** 32 - 1), fc.constantFrom(...WINDOWS), (seed, window) => {
        const stranger = atlas.countries.find((one) => !gridFor(seed).rows.some(({ country }) => country === one)).name;
        const turns = turnsOf(seed, ['', 'help', 'flag 10', 'qqqq', ...hints, ...hints, stranger, '', 'giveup']);
        const screens = turns.map((turn) => fitted(frame(sceneFor(turn), window), window));
        const rowsOf = (screen) => screen.split('\n').filter((line) => /\[[A-Z_]\]/.test(line));
        expect(screens[0]).toContain(`Seed ${seed}`);
        expect(screens.at(-2)).toContain(`Wrong: ${stranger}`);
        for (const [index, line] of rowsOf(screens.at(-2)).entries())
          expect(line).toContain(turns.at(-2).board.rows[index].hints[0].slice(0, 4));
        const rows = rowsOf(screens.at(-1));
        expect(rows.map((line) => line[rows[0].indexOf('[') + 1]).join('')).toBe(gridFor(seed).word);
      }),
      { numRuns: 15 },
    );
  },
);

test('a larger window has larger flags', () => {
  const [turn] = turnsOf(1, ['']);
  const frame = frameDrawer({ blocks: true, trueColour: true }, choosePaint(true));
  const sizes = WINDOWS.map(
    (window) => frame(sceneFor(turn), { ...window, graphics: { protocol: 'kitty' } }).placements,
  );
  expect(sizes.map(([{ size }]) => `${size.columns}x${size.rows}`)).toEqual(['8x3', '13x5', '19x7']);
});

test("each picture is its own row's flag, under that row's number", () => {
  const { rows } = turnsOf(1, [''])[0].board;
  const { lines, placements } = drawFlagPanel(rows, { columns: 80, rows: 12 }, { blocks: true, trueColour: true });
  expect(placements.map(({ name }) => name)).toEqual(rows.map(({ flag }) => flag));
  for (const [index, { name, size, row }] of placements.entries()) {
    expect(lines[row - 1]).toContain(`m${index + 1} (`);
    for (const [down, line] of blockLines(readFlag(name), size, true).entries())
      expect(lines[row + down]).toContain(line);
  }
});

test.each([
  { width: 9, height: 18 },
  { width: 10, height: 17 },
  { width: 8, height: 21 },
])('in cells of $width by $height pixels, kitty is given a box of 4 by 3 to the nearest column', (cell) => {
  const frame = frameDrawer({ blocks: true }, choosePaint(true));
  for (const window of WINDOWS.slice(1)) {
    const { placements } = frame(sceneFor(turnsOf(77, [''])[0]), { ...window, graphics: { protocol: 'kitty', cell } });
    const { columns, rows } = placements[0].size;
    expect(Math.abs(columns * cell.width - (rows * cell.height * 4) / 3)).toBeLessThanOrEqual(cell.width / 2);
  }
});

test.each(WINDOWS)('at $columns columns, a wrong country is described and the flags stay where they are', (window) => {
  const frame = frameDrawer({ blocks: true }, choosePaint(true));
  const turns = turnsOf(1, ['', '1 venezuela', '', 'dubai']);
  const frames = turns.map((turn) => frame(sceneFor(turn), { ...window, graphics: { protocol: 'kitty' } }));
  expect(frames[0].placements).toHaveLength(10);
  for (const at of [1, 3]) {
    expect(frames[at].placements).toEqual(frames[0].placements);
    expect(fitted(frames[at], window).replace(/\s+/g, ' ')).toContain(turns[at].message);
  }
  expect(fitted(frames[2], window)).toMatch(/score 95/i);
});
