import { afterEach, expect, test, vi } from 'vitest';
import { graphicsOf, questionsFor } from '../../../src/cli/terminal/graphics.ts';

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['the size of a cell', '\x1b[6;20;10t\x1b[4;1;1t', { width: 10, height: 20 }],
  ['the size of its window', '\x1b[4;720;1080t', { width: 9, height: 18 }],
  ['its room for sixel', '\x1b[?2;0;960;640S', { width: 8, height: 16 }],
  ['a room that xterm has cut off', '\x1b[?2;0;1000;760S', { width: 9, height: 19 }],
  ['its largest image for its room', '\x1b[?2;0;4096;4096S', undefined],
  ['no size', '', undefined],
])('a sixel terminal that gives %s', (_, sizes, cell) => {
  expect(graphicsOf(`${sizes}\x1b[?63;1;4;6c`, { columns: 120, rows: 40 })?.cell).toEqual(cell);
});

test('a terminal that only has a 4 in another attribute, or refuses the kitty question, shows no images', () => {
  expect(graphicsOf('\x1b_Gi=31;EINVAL\x1b\\\x1b[6;20;10t\x1b[?64;14;42c', {})).toBeUndefined();
});

test("kitty's reply gives the shape of a cell too", () => {
  const graphics = graphicsOf('\x1b_Gi=31;OK\x1b\\\x1b[6;18;9t\x1b[?62;c', {});
  expect(graphics).toEqual({ protocol: 'kitty', cell: { width: 9, height: 18 } });
});

test.each([
  ['xterm-256color', {}, true],
  ['tmux-256color', {}, false],
  ['xterm-256color', { TMUX: '/tmp/tmux-1/default,1,0' }, false],
  ['xterm-256color', { STY: '1.pts-0.host' }, false],
])('with TERM=%s and %j, asking the kitty question is %s', (term, env, isAsked) => {
  for (const name of ['TMUX', 'STY']) vi.stubEnv(name, env[name]);
  expect(questionsFor(term).includes('_G')).toBe(isAsked);
});
