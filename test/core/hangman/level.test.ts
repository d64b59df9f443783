import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLevelOf, LEVELS } from '../../../src/core/hangman/level.ts';

const levelOf = createLevelOf(readFileSync('dist/levels.txt', 'latin1'));

test('each level holds about a third of the bundled puzzles', () => {
  const levels = Array.from(readFileSync('data/HMPuzz.dat', 'utf8').matchAll(/"(.+)"/g), (match) => levelOf(match[1]));
  for (const level of LEVELS) {
    expect(levels.filter((one) => one === level).length / levels.length).toBeCloseTo(1 / 3, 1);
  }
});

test.each(['APPLE PIE', 'LONDON', 'CAT', 'SWEET CAROLINE', 'SCHOOL BUS'])('%s is familiar, and so easy', (phrase) => {
  expect(levelOf(phrase)).toBe('easy');
});

test.each(['HATSHEPSUT', 'RABINDRANATH TAGORE', 'NIETZSCHE', 'SCHWARZENEGGER', 'THE CAT OF TUTANKHAMUN'])(
  '%s holds a name that is rare or difficult to spell, and so is hard',
  (phrase) => expect(levelOf(phrase)).toBe('hard'),
);

test.each(['MICKEY MOUSE', 'JUKEBOX', 'FUZZY', 'SANDCASTLE'])('%s is too well known to be hard', (phrase) => {
  expect(levelOf(phrase)).not.toBe('hard');
});

test('of two words that are equally obscure, the one with rare letters is harder', () => {
  const rate = createLevelOf(`${'\n'.repeat(7)}JUKEBOX22SENATOR22`);
  expect(['SENATOR', 'JUKEBOX'].map((phrase) => rate(phrase))).toEqual(['easy', 'medium']);
});

test('accents, digits and punctuation make no difference', () => {
  expect(['CAFÉ', 'CAFE\u0301', '24 CAFE!'].map((phrase) => levelOf(phrase))).toEqual(Array(3).fill(levelOf('CAFE')));
  expect(["DON'T STOP", 'DON’T STOP'].map((phrase) => levelOf(phrase))).toEqual(['easy', 'easy']);
});

test('another language or script is rated by its number of different letters', () => {
  expect(['МЕДВЕЖОНОК', 'СОБАКА', 'КОТ'].map((phrase) => levelOf(phrase))).toEqual(LEVELS);
  expect(['MARIPOSA', 'CABALLO', 'OSO'].map((phrase) => levelOf(phrase, 'es'))).toEqual(LEVELS);
});

test('any text has a level', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.oneof(fc.string({ unit: 'binary' }), fc.constant('QE ')) }), (text) => {
      expect(LEVELS).toContain(levelOf(text));
    }),
  );
});
