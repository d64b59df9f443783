import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choosePaint } from '../../src/cli/colour.ts';
import { describedFlags, drawnFlags } from '../../src/cli/screens/flags.ts';
import { hangmanScreen } from '../../src/cli/screens/hangman.ts';
import { hiddenWordsScreen } from '../../src/cli/screens/hidden-words.ts';
import { pictureLines } from '../../src/cli/screens/picture.ts';
import { hangman, startHangman } from '../../src/core/hangman/game.ts';
import { startHiddenWords } from '../../src/core/hidden-words/board.ts';
import { gridMaker } from '../../src/core/hidden-words/deal.ts';
import { hiddenWords } from '../../src/core/hidden-words/game.ts';
import { atlas, playLines } from '../support/games.ts';

const pictures = JSON.parse(readFileSync(new URL('../../dist/flags.json', import.meta.url), 'utf8'));

/** Every frame leaves the last line of an 80x24 terminal for the prompt. Returns them without colour. */
function expectFramesFit(screen, turns) {
  const frames = turns.map(({ board, ...reply }) => screen.frame(board, reply, false).map(stripVTControlCharacters));
  expect(frames.filter((frame) => frame.length > 23)).toEqual([]);
  expect(frames.flat().filter((line) => line.length > 80)).toEqual([]);
  return frames;
}

test('every Hangman screen fits 80x24, and colour adds nothing but colour', () => {
  const state = startHangman({ number: 1_000_000, phrase: 'ABCDEFGHIJKLMNOPQRST', clue: 'FICTIONAL CHARACTER' });
  const { turns } = playLines(hangman, state, ['help', '??', 'solve', 'a', 'a', ...'uvwxyz', 'help', 'b']);
  expect(expectFramesFit(hangmanScreen(choosePaint(true)), turns)).toEqual(
    expectFramesFit(hangmanScreen(choosePaint(false)), turns),
  );
});

test.each([
  ['pictures', hiddenWordsScreen(choosePaint(true), drawnFlags(pictures, true))],
  ['descriptions', hiddenWordsScreen(choosePaint(false), describedFlags)],
])('every screen of a ten-row game with %s fits 80x24, and brackets spell the word in one column', (_, screen) => {
  const [game, gridFor] = [hiddenWords(atlas.countries), gridMaker(atlas, { length: 10 })];
  const moves = [
    '',
    'help',
    'flag 10',
    'hint 10',
    'hint 10',
    'hint 10',
    '10 drc',
    'saint vincent and the grenadins',
    'x',
    'giveup',
  ];
  fc.assert(
    fc.property(fc.nat(2 ** 32 - 1), (seed) => {
      const grid = gridFor(seed);
      const frames = expectFramesFit(screen, playLines(game, startHiddenWords(seed, grid), moves).turns);
      const rows = frames.at(-1).filter((line) => line.includes('['));
      expect(rows.map((line) => line[rows[0].indexOf('[') + 1]).join('')).toBe(grid.word);
      expect(frames[0].at(-1)).toContain(`Seed ${seed}`);
    }),
    { numRuns: 40 },
  );
});

test('a cell holds the upper pixel as ink and the lower as paper, and grey shows where there is no flag', () => {
  const picture = { width: 1, rgba: Buffer.from([255, 0, 0, 255, 0, 0, 0, 0]).toString('base64') };
  expect(pictureLines(picture, true)).toEqual(['\x1b[38;2;255;0;0;48;2;108;108;108m▀\x1b[0m']);
  expect(pictureLines(picture, false)).toEqual(['\x1b[38;5;196;48;5;242m▀\x1b[0m']);
});

test("Japan's picture is red in the middle and white in the corner", () => {
  const bytes = Buffer.from(pictures[atlas.countries.find(({ name }) => name === 'JAPAN').flag].small.rgba, 'base64');
  const [red, green] = bytes.subarray((5 * 15 + 7) * 4);
  expect([...bytes.subarray(0, 4)]).toEqual([255, 255, 255, 255]);
  expect(red - green).toBeGreaterThan(150);
});
