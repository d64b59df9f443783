import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { replay } from '../../../src/core/play/referee.ts';
import { interpretLine, whyNotTheAnswer } from '../../../src/core/play/typed-input.ts';
import { ALPHABET, legalPuzzle } from '../../support/arbitraries.ts';

const after = (phrase, moves) => replay(hangman, startHangman({ phrase }), moves);

test.each([
  ['?', { move: 'HELP' }],
  [' Exit', { move: 'QUIT' }],
  ['give  up', { move: 'GIVEUP' }],
  ['é', { move: 'E' }],
  ['q', { move: 'Q' }],
  ['', { move: '' }],
  ['x-ray', { draft: 'solve x-ray' }],
  ['trek', { draft: 'solve trek' }],
  ['help', { move: 'HELP' }],
  ['trays', { move: 'TRAYS', refusal: expect.stringContaining('it is a letter too long') }],
  ['hnit', { move: 'HNIT', refusal: 'That is not a move. Did you mean hint?' }],
  ['sovle x ray', { move: 'SOVLE X RAY', refusal: expect.stringContaining('Did you mean solve?') }],
  ['net worth', { move: 'NET WORTH', refusal: expect.stringContaining('too long') }],
  ['r s t', { move: 'R S T', refusal: 'Guess one letter at a time.' }],
  ['solve tray', { move: 'SOLVE TRAY' }],
  ['solve xy', { draft: 'solve xy', mismatch: 'it is 2 letters short' }],
  ['solve x may', { draft: 'solve x may', mismatch: 'it has M where the board has R' }],
  ['solve z ray', { draft: 'solve z ray', mismatch: expect.stringContaining('Z') }],
])('in mid-game, %j means %j', (typed, meaning) => {
  expect(interpretLine(hangman, after('X RAY', ['r', 'z']), typed)).toEqual(meaning);
});

test.each([
  ['hnit', 'KITE', /Did you mean hint\?.*solve hnit$/],
  ['r, s, t', 'OWL', /one letter at a time.*solve r, s, t$/],
])('%j is not put back as an answer, though it fits %s', (typed, phrase, advice) => {
  expect(interpretLine(hangman, after(phrase, []), typed).refusal).toMatch(advice);
});

test.each([
  ['tr', 'İNCİR', 'i', { move: 'İ' }],
  ['tr', 'İNCİR', 'ı', { move: 'I' }],
  ['tr', 'İNCİR', 'solve incir', { move: 'SOLVE İNCİR' }],
  ['es', 'AÑO', 'n\u0303', { move: 'Ñ' }],
  ['es', 'AÑO', 'á', { move: 'A' }],
  ['ru', 'ЁЖ', 'ё', { move: 'Е' }],
  ['ru', 'КОТ', 'кит', { draft: 'solve кит' }],
  ['ru', 'КОТ', 'solve cat', { draft: 'solve cat', mismatch: 'it has C in a blank that cannot hold one' }],
  ['ru', 'КОТ', 'k', { move: 'К' }],
  ['ru', 'КОТ', 'kot', { draft: 'solve кот' }],
  ['cs', 'CHATA', 'ch', { move: 'CH' }],
  ['el', 'ΦΩΣ', 'ώ', { move: 'Ω' }],
])('in %s, with the answer %s, %j means %j', (language, phrase, typed, meaning) => {
  expect(interpretLine(hangman, startHangman({ phrase, language }), typed)).toEqual(meaning);
});

test('after a game, Enter, y and next deal another, and n and q stop', () => {
  const meant = ['', 'y', 'Next', 'n', 'q', 'e'].map(
    (typed) => interpretLine(hangman, after('OWL', ['giveup']), typed).move,
  );
  expect(meant).toEqual(['NEW', 'NEW', 'NEW', 'QUIT', 'QUIT', 'E']);
});

test('a draft that comes back unchanged is sent', () => {
  expect(interpretLine(hangman, after('OWL', []), 'solve ow', 'solve ow')).toEqual({ move: 'SOLVE OW' });
  expect(interpretLine(hangman, after('OWL', []), 'solve o', 'solve ow')).toHaveProperty('draft');
});

test('a right answer is never doubted, even when it is spelt out longer than the board', () => {
  expect(interpretLine(hangman, after('STRAßE', []), 'solve strasse')).toEqual({ move: 'SOLVE STRASSE' });
  fc.assert(
    fc.property(legalPuzzle, fc.subarray(ALPHABET), (puzzle, guesses) => {
      expect(whyNotTheAnswer(hangman.view(after(puzzle, guesses)), puzzle.toLowerCase())).toBeUndefined();
    }),
  );
});
