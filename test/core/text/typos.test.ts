import { expect, test } from 'vitest';
import { findIntendedWord } from '../../../src/core/text/typos.ts';

test.each([
  ['paly', 'play'],
  ['PLY', 'play'],
  ['hnit', 'hint'],
  ['valdate', 'validate'],
  ['lint', 'hint'],
  ['lsit', 'list'],
  ['pale', undefined],
  ['hi', undefined],
])('%s is taken for %s', (typed, word) => {
  expect(findIntendedWord(typed, ['play', 'hint', 'list', 'validate'])).toBe(word);
});
