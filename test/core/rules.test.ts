import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseClueCode, parsePhrase, parsePuzzle } from '../../src/core/rules.ts';
import { alphabetOf } from '../../src/core/text/languages.ts';
import { anyText, legalPuzzle } from '../support/arbitraries.ts';

test.each([
  ['  robin \u00a0 Hood ', 'ROBIN HOOD'],
  ['a', 'A'],
  [' ABCDEFGHIJ    KLMNOPQRS ', 'ABCDEFGHIJ KLMNOPQRS'],
])('%j is the puzzle %j', (text, puzzle) => {
  expect(parsePuzzle(text).value).toBe(puzzle);
});

test.each([
  ['', ['empty-puzzle']],
  [' \u00a0', ['empty-puzzle']],
  ['A'.repeat(21), ['too-long']],
  ['STRAßE', ['bad-character']],
  ['ısland', ['bad-character']],
  ['A\tB', ['bad-character']],
  ['TWENTY-ONE CHARACTERS', ['too-long', 'bad-character']],
])('%j is refused as %j', (text, codes) => {
  expect(parsePuzzle(text).problems.map(({ code }) => code)).toEqual(codes);
});

test('a problem names the character and what to type instead', () => {
  expect(parsePuzzle('SPIDER-MAN').problems[0].message).toBe('"SPIDER-MAN" contains "-"; try "SPIDER MAN"');
});

test('text is a puzzle exactly when it has no problems, and a puzzle is its own normal form', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, legalPuzzle), (text) => {
      const { value: puzzle, problems = [] } = parsePuzzle(text);
      expect(problems.length === 0).toBe(puzzle !== undefined);
      if (puzzle) expect(parsePuzzle(puzzle.toLowerCase()).value).toBe(puzzle);
    }),
  );
});

test('a clue code is a whole number from 1 to 5', () => {
  expect(['1', ' 5 ', '4.0'].map(parseClueCode)).toEqual([1, 5, 4]);
  expect(['0', '6', '2.5', '0x3', 'three', '1e0', '-1', ''].filter(parseClueCode)).toEqual([]);
});

test.each(['das Haus, -\u0308er', 'das Haus, ¨-er'])('%s, with the umlaut of its plural, is a phrase', (text) => {
  for (const language of [undefined, 'de'])
    expect(parsePhrase(text, alphabetOf(language)).value).toBe(text.toUpperCase());
});
