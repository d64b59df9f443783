import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choosePaint } from '../../../src/cli/io/colour.ts';
import { drawFigure, FIGURES } from '../../../src/cli/screens/hangman/figures.ts';
import { drawFrame } from '../../../src/cli/screens/hangman/frame.ts';
import { bigLetter } from '../../../src/cli/screens/hangman/large-letters.ts';
import { speech } from '../../../src/cli/screens/hangman/screen.ts';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { toCapitals } from '../../../src/core/text/alphabet.ts';
import { LANGUAGES } from '../../../src/core/text/languages.ts';
import { cellsOf } from '../../../src/core/text/letters.ts';
import { readPictureWords } from '../../../src/tools/picture-words.ts';
import { playLines } from '../../support/games.ts';
import { fitted, sceneFor } from '../../support/scenes.ts';

const turnsOf = (phrase, lines, clue = 'THING', rules = {}) =>
  playLines(hangman, startHangman({ number: 1, phrase, clue, category: null, ...rules }), lines).turns;
const drawn = (turn, window, colour = false, rest = {}) =>
  fitted(drawFrame(sceneFor(turn, rest), window, { paint: choosePaint(colour) }), window);

const anyPhrase = fc
  .array(fc.stringMatching(/^[A-F][A-FÑ'7]{0,24}$/, { size: 'medium' }), { minLength: 1, maxLength: 20 })
  .map((words) => words.join(' ').slice(0, 60).trim());
const anyWindow = fc.oneof(
  fc.constant({ columns: 40, rows: 15 }),
  fc.record({ columns: fc.integer({ min: 40, max: 160 }), rows: fc.integer({ min: 15, max: 50 }) }),
);

test('from 40x16 up, every screen of any phrase fits and keeps its reply, and colour adds nothing but colour', () => {
  const clue = fc.constantFrom(null, 'THING', '漢字'.repeat(40), 'a very long hint '.repeat(20));
  const notes = fc.constantFrom([], ['A remark that goes on. '.repeat(20)]);
  fc.assert(
    fc.property(anyPhrase, clue, notes, anyWindow, (phrase, text, remarks, window) => {
      for (const turn of turnsOf(phrase, ['help', '??', 'z', 'hint', 'giveup'], text)) {
        const screen = drawn(turn, window, true, { notes: remarks });
        expect(screen).toBe(drawn(turn, window, false, { notes: remarks }));
        expect(screen).toContain(turn.board.status === 'lost' ? 'You lost.' : turn.message.slice(0, 15));
      }
    }),
    { numRuns: 60 },
  );
});

test('the smallest screen still has a blank for each of 60 letters', () => {
  const [turn] = turnsOf(`${'ABCDEFGHIJ '.repeat(5)}ABCDE`, ['z']);
  expect(drawn(turn, { columns: 40, rows: 15 }).match(/_/g)).toHaveLength(55);
});

test('a loss shows the missed letters in their places, marked without colour too', () => {
  const turn = turnsOf('BIG BEN', ['b', 'giveup']).at(-1);
  expect(drawn(turn, { columns: 40, rows: 12 })).toContain('B i g   B e n');
  expect(drawn(turn, { columns: 80, rows: 23 })).toContain('━━━━━ ━ ━ ━ ━ ━ ━     ━━━━━ ━ ━ ━ ━ ━ ━');
});

test.each(LANGUAGES)('every letter of $name has a large form of its own', ({ letters }) => {
  expect(new Set([...letters].map((letter) => bigLetter(letter).join('\n'))).size).toBe(letters.length);
});

test('every picture word can be written large, and each accent is different', () => {
  const names = LANGUAGES.flatMap((one) => readPictureWords(one.language).map(({ name }) => toCapitals(name, one)));
  const cells = new Set(cellsOf(`${names.join('')}ÀÂÆËÎÏŒÙÛŸĚĎŇŤŮÝŐŰЁΆΈΉΊΌΎΏΪΫßẞØ`.replaceAll(' ', '')));
  expect([...cells].filter((cell) => !bigLetter(cell))).toEqual([]);
  expect(new Set([...'UÙÚÛŨŪŬÜŮŰǓŲ'].map((letter) => bigLetter(letter).join('\n'))).size).toBe(12);
  expect(bigLetter('Ñ').slice(2)).toEqual(bigLetter('N').slice(2));
  expect(bigLetter('7')).toBeUndefined();
});

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])('each of %i misses draws more, and the last draws it all', (maxMisses) => {
  for (const gallows of [FIGURES.gallows.large, FIGURES.gallows.small]) {
    const drawings = Array.from({ length: maxMisses + 1 }, (_, misses) =>
      drawFigure(gallows, { misses, maxMisses, status: 'playing' }, choosePaint(false)).join('\n'),
    );
    const cells = drawings.map((drawing) => drawing.replace(/[\s·]/g, '').length);
    expect(cells.filter((count, misses) => count <= cells[misses - 1])).toEqual([]);
    expect(drawings.at(-1)).toBe(gallows.whole.join('\n'));
  }
});

test.each(LANGUAGES)('at 40x16 the pool shows each letter of $name, and ten misses fit', ({ language, letters }) => {
  const window = { columns: 40, rows: 15 };
  const turns = turnsOf(letters.slice(0, 2), ['', ...letters.slice(2, 12)], null, { language, maxMisses: 10 });
  const screens = turns.map((turn) => drawn(turn, window));
  const missing = [...letters].filter((letter) => !screens[0].includes(` ${letter.toLocaleLowerCase(language)}`));
  expect(missing).toEqual([]);
  expect(screens.at(-1)).toContain([...letters.slice(2, 12)].join(' '));
});

test('the missed letters of a Turkish word keep their dots, or their lack of one', () => {
  const turn = turnsOf('KIRİ', ['giveup'], null, { language: 'tr' }).at(-1);
  expect(drawn(turn, { columns: 40, rows: 9 })).toContain('k ı r i');
});

test('a Spanish N is wrong where only Ñ stands', () => {
  const { board, ...reply } = turnsOf('AÑO', ['ñ', 'n', 'board'], null, { language: 'es' }).at(-1);
  expect(speech(board, reply).join(' ')).toMatch(/M, N, Ñ, O.* blank, Ñ, blank. Not in it: N\./);
});

test('the heading says whose turn it is, and the score stays in view in a narrow window', () => {
  const [turn] = turnsOf('OWL', ['']);
  const scene = { heading: 'Player 2 guesses', score: 'Player 1: 10, Player 2: 10' };
  expect(drawn(turn, { columns: 40, rows: 15 }, false, scene)).toMatch(/^ Player 2 guesses\n.*Player 2: 10$/s);
  expect(speech(turn.board, { event: 'start' }, scene.heading)[0]).toMatch(/^Player 2 guesses\. /);
});

test('speech says where a letter is, and board says the whole position', () => {
  const said = turnsOf('BOB SLED', ['b', 'e', 'z', 'board']).map(({ board, ...reply }) =>
    speech(board, reply).join(' '),
  );
  expect(said).toEqual([
    'B is letters 1 and 3 of word 1. 6 misses left.',
    'E is letter 3 of word 2. 6 misses left.',
    'No Z. 5 misses left.',
    'Puzzle 1. Clue: THING. 2 words, of 3 and 4 letters. Word 1: B, blank, B. Word 2: blank, blank, E, blank. Not in it: Z. 5 misses left.',
  ]);
});

test.each(['large', 'small'])('the %s snowman changes with every miss of any limit, and keeps its size', (size) => {
  for (let maxMisses = 1; maxMisses <= 10; maxMisses++) {
    const drawings = Array.from({ length: maxMisses + 1 }, (_, misses) => {
      const status = misses === maxMisses ? 'lost' : 'playing';
      return drawFigure(FIGURES.snowman[size], { misses, maxMisses, status }, choosePaint(false));
    });
    expect(new Set(drawings.map(String)).size).toBe(maxMisses + 1);
    const widths = (lines) => lines.map(({ length }) => length);
    for (const lines of [...drawings, FIGURES.snowman[size].free])
      expect(widths(lines)).toEqual(widths(FIGURES.gallows[size].whole));
  }
});
