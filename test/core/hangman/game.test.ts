import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { ALPHABET, anyText, legalPuzzle } from '../../support/arbitraries.ts';
import { playLines } from '../../support/games.ts';

const play = (puzzle, lines) => playLines(hangman, startHangman({ number: 1, phrase: puzzle, clue: 'THING' }), lines);
const anyLine = fc.oneof(anyText, fc.constantFrom(...ALPHABET), fc.constantFrom('help', 'solve', 'solve x', 'giveup'));

test('a hit uncovers every occurrence', () => {
  expect(play('BORN TO BE WILD', ['z', 'b']).board).toMatchObject({
    mask: 'B___ __ B_ ____',
    guessed: 'ZB',
    misses: 1,
  });
});

test('case and spacing never count against a solve, and a wrong one loses at once', () => {
  expect(play('ROBIN HOOD', ['Solve\trob inhood']).board).toMatchObject({ status: 'won', mask: 'ROBIN HOOD' });
  expect(play('ROBIN HOOD', ['solve robin']).board).toMatchObject({ status: 'lost', answer: 'ROBIN HOOD' });
});

test('after the end only help is still answered', () => {
  expect(play('OWL', ['giveup', 'o', 'solve owl', 'giveup', 'help']).events).toEqual([
    'giveup',
    'game-over',
    'game-over',
    'game-over',
    'help',
  ]);
});

test('a line may have 4,096 characters and no more', () => {
  expect(play('OWL', ['o'.padEnd(4096), 'w'.padEnd(4097)]).events).toEqual(['hit', 'line-too-long']);
});

test('any legal puzzle can be won by its letters and lost by six others', () => {
  fc.assert(
    fc.property(legalPuzzle, (puzzle) => {
      const absent = ALPHABET.filter((letter) => !puzzle.includes(letter));
      expect(play(puzzle, [...absent.slice(0, 5), ...puzzle]).board.status).toBe('won');
      expect(play(puzzle, absent.slice(0, 6)).board.status).toBe('lost');
    }),
  );
});

test('any lines are survived: free replies change nothing, and an ended game stays as it ended', () => {
  fc.assert(
    fc.property(legalPuzzle, fc.array(anyLine, { size: 'medium' }), (puzzle, lines) => {
      let before = play(puzzle, []).board;
      for (const { event, board } of play(puzzle, lines).turns) {
        if (before.status !== 'playing' || !['hit', 'miss', 'giveup'].includes(event)) expect(board).toEqual(before);
        expect(board.misses).toBeLessThanOrEqual(6);
        before = board;
      }
    }),
  );
});

test('nothing shows before it is earned: puzzles that differ only in unguessed letters get the same replies', () => {
  const guesses = fc.array(fc.oneof(fc.constantFrom(...ALPHABET.slice(0, 24)), fc.constantFrom('help', 'solve', '??')));
  fc.assert(
    fc.property(legalPuzzle, guesses, (stem, lines) => {
      const playing = (puzzle) => play(puzzle, lines).turns.filter(({ board }) => board.status === 'playing');
      const disguised = [...stem].map((letter) => (letter === ' ' || lines.includes(letter) ? letter : 'Y')).join('');
      expect(playing(disguised)).toEqual(playing(stem));
    }),
  );
});

test('a game is lost at its own number of misses, and a hint is refused just before it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10 }), (maxMisses) => {
      const wrong = [...'ABCDEFGHIJ'].slice(0, maxMisses);
      const { events, turns } = playLines(
        hangman,
        startHangman({ phrase: 'OWL', maxMisses }),
        wrong.toSpliced(-1, 0, 'hint'),
      );
      expect(events.slice(-2)).toEqual(['no-hint', 'miss']);
      expect(turns.slice(-2).map(({ board }) => board.status)).toEqual(['playing', 'lost']);
      expect(turns.at(-1).board).toMatchObject({ misses: maxMisses, maxMisses });
    }),
  );
});

test.each([
  ['o', "two O's"],
  ['r', 'an R'],
  ['hnit', 'Did you mean hint?'],
  ['qiut', 'Did you mean quit?'],
  ['r s t', 'one letter at a time'],
])('the reply to %s says "%s"', (line, words) => {
  expect(play('ROOK', [line]).turns[0].message).toContain(words);
});
