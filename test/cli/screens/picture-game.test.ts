import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choosePaint } from '../../../src/cli/io/colour.ts';
import { pictureDeals } from '../../../src/cli/play/selection.ts';
import { drawFrame } from '../../../src/cli/screens/hangman/frame.ts';
import { speech } from '../../../src/cli/screens/hangman/screen.ts';
import { drawInBlocks, drawOutline } from '../../../src/cli/screens/pictures/characters.ts';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { LANGUAGES } from '../../../src/core/text/languages.ts';
import { readAsset } from '../../../src/tools/assets.ts';
import { readPictureWords } from '../../../src/tools/picture-words.ts';
import { readEmojiPicture } from '../../../src/tools/pictures.ts';
import { playLines } from '../../support/games.ts';
import { fitted, sceneFor } from '../../support/scenes.ts';

const dealsIn = async (language) =>
  (await pictureDeals(language)).map((deal) => ({ ...deal, language, maxMisses: 10 }));
const DEALS = (await Promise.all(LANGUAGES.map(({ language }) => dealsIn(language)))).flat();
const dealOf = (language, emoji) => DEALS.find((deal) => deal.language === language && deal.clue === emoji);
const turnsOf = (deal, lines) => playLines(hangman, startHangman(deal), lines).turns;
const frameDrawer = (style, paint) => (scene, window) => drawFrame(scene, window, { style, paint });
const SMALLEST = { columns: 40, rows: 15 };

test('from 40x16 up, a picture is at least 8 rows high, stays in its place all game, and has only spaces under it', () => {
  const anyWindow = fc.oneof(
    fc.constant(SMALLEST),
    fc.record({ columns: fc.integer({ min: 40, max: 160 }), rows: fc.integer({ min: 15, max: 50 }) }),
  );
  const graphics = { protocol: 'kitty', cell: { width: 9, height: 19 } };
  fc.assert(
    fc.property(fc.constantFrom(...DEALS), anyWindow, (deal, window) => {
      const draw = frameDrawer({}, choosePaint(true));
      const letters = startHangman(deal).alphabet.letters.slice(0, 9);
      const frames = turnsOf(deal, ['', '??', ...letters, 'giveup']).map((turn) =>
        draw(sceneFor(turn), { ...window, graphics }),
      );
      const [{ row, column, size }] = frames[0].placements;
      const { columns, rows } = size;
      expect(rows).toBeGreaterThanOrEqual(8);
      for (const frame of frames) {
        expect(frame.placements).toEqual([{ name: deal.clue, row, column, size }]);
        const behind = fitted(frame, window)
          .split('\n')
          .slice(row, row + rows);
        expect(behind.map((line) => line.slice(0, column + columns))).toEqual(
          Array(rows).fill(' '.repeat(column + columns)),
        );
      }
    }),
    { numRuns: 60 },
  );
});

test.each([true, false])('with blocks %s, the English name is shown only when the game is over', (blocks) => {
  const draw = frameDrawer({ blocks }, choosePaint(blocks));
  const turns = turnsOf(dealOf('es', '🐕'), ['', 'help', 'giveup']);
  const screens = turns.map((turn) => fitted(draw(sceneFor(turn), SMALLEST), SMALLEST));
  expect(screens[0]).toContain(blocks ? 'ANIMALS' : 'ANIMALS 🐕');
  expect(screens.map((screen) => screen.includes('DOG'))).toEqual([false, false, true]);
});

test.each([
  ['es', '🐕', 'DOG'],
  ['en', '🐕', 'animals'],
  ['es', '🚕', 'transport'],
])('in words, the clue in %s for %s is %s, which is never the answer', (language, emoji, clue) => {
  const [turn] = turnsOf(dealOf(language, emoji), ['board']);
  expect(speech(turn.board, turn).join(' ')).toContain(`Clue: ${clue}.`);
  expect(fitted(frameDrawer(undefined, choosePaint(false))(sceneFor(turn), SMALLEST), SMALLEST)).toContain(
    `Clue: ${clue}`,
  );
});

test('a saved game whose emoji has no drawing is played with its topic', () => {
  const [turn] = turnsOf({ ...dealOf('en', '🐕'), clue: 'constructor' }, ['']);
  const frame = frameDrawer({ blocks: true }, choosePaint(true))(sceneFor(turn), SMALLEST);
  expect(fitted(frame, SMALLEST)).toContain('Clue: animals');
});

test('at the smallest size, every picture word has a drawing of its own, in colour and without', () => {
  const pictures = readPictureWords('en').map(({ emoji }) => readEmojiPicture(emoji));
  const size = { columns: 20, rows: 10 };
  const outlines = pictures.map((picture) => drawOutline(picture, size).join(''));
  expect(outlines.filter((outline) => outline.replaceAll(' ', '').length < 20)).toEqual([]);
  expect(new Set(outlines).size).toBe(pictures.length);
  expect(new Set(pictures.map((picture) => drawInBlocks(picture, size, false).join(''))).size).toBe(pictures.length);
});

test.each(['🧄', '🐼'])('the pale drawing of %s is not on the cream card', (emoji) => {
  expect(readEmojiPicture(emoji).colours).not.toContainEqual([255, 255, 215]);
});

test('the drawings take under 1.2 MB, and their notice ships with them', () => {
  const files = readdirSync(new URL('../../../dist/pictures', import.meta.url));
  expect(files.reduce((sum, name) => sum + readAsset(`pictures/${name}`).length, 0)).toBeLessThan(1_200_000);
  expect(String(readAsset('NOTICES-fluent-emoji.txt'))).toContain('Copyright (c) Microsoft Corporation');
});
