import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choosePaint } from '../../../src/cli/io/colour.ts';
import { drawFrame } from '../../../src/cli/screens/hangman/frame.ts';
import { bigLetter } from '../../../src/cli/screens/hangman/large-letters.ts';
import { speech } from '../../../src/cli/screens/hangman/screen.ts';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { ALPHABET } from '../../../src/core/text/letters.ts';
import { playLines } from '../../support/games.ts';
import { fitted, sceneFor } from '../../support/scenes.ts';

const turnsOf = (phrase, lines, clue = 'THING') =>
  playLines(hangman, startHangman({ number: 1, phrase, clue, category: null }), lines).turns;
const drawn = (turn, window, colour = false, rest = {}) =>
  fitted(drawFrame(sceneFor(turn, rest), window, choosePaint(colour)), window);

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
  expect(drawn(turn, { columns: 80, rows: 23 })).toContain('▀▀▀▀▀ ▀ ▀ ▀ ▀ ▀ ▀     ▀▀▀▀▀ ▀ ▀ ▀ ▀ ▀ ▀');
});

test('every large letter is different, and an accent stands over its letter', () => {
  const pictures = [...ALPHABET, ...'ÁÀÂÑÜ'].map((letter) => bigLetter(letter).join('\n'));
  expect(new Set(pictures).size).toBe(31);
  expect(bigLetter('Ñ').slice(1)).toEqual(bigLetter('N').slice(1));
  expect(bigLetter('ß')).toBeUndefined();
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
