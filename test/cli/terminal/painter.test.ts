import { expect, test } from 'vitest';
import { Painter } from '../../../src/cli/terminal/painter.ts';
import { atlas } from '../../support/games.ts';

const WINDOW = { columns: 80, rows: 23, graphics: { protocol: 'kitty' } };

const frameWith = (row, lines = ['a']) => ({
  lines,
  placements: [{ name: atlas.countries[0].flag, size: { columns: 8, rows: 3 }, row, column: 0 }],
});

/** In the kitty protocol, the action T draws an image and d deletes it. */
const actionsIn = (codes) => Array.from(codes.matchAll(/_Ga=(\w)/g), ([, action]) => action).join('');

test('an image is drawn once, and is deleted when it moves or goes', () => {
  const painter = new Painter();
  const frames = [frameWith(1), frameWith(1, ['b']), frameWith(2), { lines: ['c'] }, { lines: ['d'] }];
  expect(frames.map((frame) => actionsIn(painter.paint(frame, undefined, WINDOW)))).toEqual(['T', '', 'dT', 'd', '']);
});

test('after the screen is cleared, the image is drawn again', () => {
  const painter = new Painter();
  const paint = () => painter.paint(frameWith(1), undefined, WINDOW);
  expect([paint(), painter.clear(), paint()].map(actionsIn)).toEqual(['T', 'd', 'T']);
});

test('a terminal that shows no images is sent none', () => {
  expect(actionsIn(new Painter().paint(frameWith(1), undefined, { columns: 80, rows: 23 }))).toBe('');
});
