import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDARD_CLUES } from '../../../src/core/clues.ts';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { readKind } from '../../../src/core/hangman/solver/roles.ts';
import { createSolver } from '../../../src/core/hangman/solver/solver.ts';

const packed = readFileSync('dist/solver.bin.gz');
const data = gunzipSync(packed);
const solver = createSolver(data);

const bundled = Array.from(readFileSync('data/HMPuzz.dat', 'utf8').matchAll(/"(.+)",(\d)/g), ([, phrase, code]) => ({
  phrase,
  clue: STANDARD_CLUES.get(Number(code)),
}));

function finalBoard({ phrase, clue = null, maxMisses }, player = solver) {
  let state = startHangman({ number: null, phrase, clue, category: clue, maxMisses });
  while (hangman.status(state) === 'playing') {
    const step = hangman.step(state, player(hangman.view(state)));
    if (step.state === state) throw new Error(`a wasted move in ${phrase}`);
    state = step.state;
  }
  return hangman.view(state);
}

const move = (mask, guessed, category = null) => solver({ mask, guessed, clue: category, category });

test.each([
  [1, 326, 0.95],
  [601, 1000, 0.85],
])('of puzzles %i to %i, the solver wins at least %f', (first, last, least) => {
  const wins = bundled.slice(first - 1, last).filter((puzzle) => finalBoard(puzzle).status === 'won');
  expect(wins.length / (last - first + 1)).toBeGreaterThanOrEqual(least);
});

test('earlier games make no difference to a move', () => {
  const puzzles = bundled.slice(0, 40);
  const fresh = createSolver(data);
  const backwards = puzzles.toReversed().map((puzzle) => finalBoard(puzzle, fresh));
  expect(puzzles.map((puzzle) => finalBoard(puzzle))).toEqual(backwards.toReversed());
});

test('every move is an untried letter, whatever the phrase', () => {
  const unit = fc.constantFrom(..."AEQXZJTSÑÉßØЖ猫7'-& ");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 59, size: 'max' }), (rest) => {
      expect(finalBoard({ phrase: `K${rest}` }).status).not.toBe('playing');
    }),
  );
});

test('an accented letter stands for its base, and punctuation divides words', () => {
  expect(move('CA_É', 'CAE')).toBe(move('CA_E', 'CAE'));
  expect(move("99 ELEP_ANT'S", 'ELPANTS')).toBe('H');
});

test('the clue decides between a place and an ordinary word', () => {
  expect(['Countries', 'THING'].map((clue) => move('_OME', 'OME', clue))).toEqual(['R', 'H']);
});

test.each([
  ['Movie characters', 'character'],
  ['a character in a film', 'character'],
  ['PERSON OR GROUP', 'person'],
  ['Actresses', 'person'],
  ['Names', 'person'],
  ['Animal names', 'thing'],
  ['Capital cities of Europe', 'place'],
  ['night bird', 'thing'],
  ['a person who teaches', undefined],
  ['constructor', undefined],
  [null, undefined],
])('the clue %j names the kind %s', (clue, kind) => {
  expect(readKind(clue)).toBe(kind);
});

test('without a clue, a complete word shows what kind of word the other is', () => {
  expect([move('MICHAEL _ONES', 'MICHAELONS'), move('WOODEN _ONES', 'WODENS')]).toEqual(['J', 'B']);
});

test.each(['ROGER FEDERER', 'ANDREA BOCELLI', 'HATSHEPSUT'])('it knows the name %s', (phrase) => {
  expect(finalBoard({ phrase, clue: 'Famous people' }).misses).toBeLessThanOrEqual(2);
});

test('it ends a game with any number of misses', () => {
  const boards = [1, 10].map((maxMisses) => finalBoard({ phrase: 'QZXJ', maxMisses }));
  expect(boards.map(({ misses }) => misses)).toEqual([1, 10]);
});

test('the list for the last check shares no puzzle with the bundled set', () => {
  const phrases = readFileSync('data/solver/last-check.csv', 'utf8').match(/^[A-Z ]+(?=,)/gm);
  expect(phrases.length).toBeGreaterThan(600);
  expect(bundled.filter(({ phrase }) => phrases.includes(phrase))).toEqual([]);
});

test('a word that it lacks is spelt as English would', () => {
  expect(move('BLORPIZATIO_', 'BLORPIZAT')).toBe('N');
});

test('the data is under 1.5 MB, and ships with the notices of its sources', () => {
  expect(packed.length).toBeLessThan(1_500_000);
  expect(readFileSync('dist/NOTICES.txt', 'utf8')).toMatch(/OpenSubtitles[\s\S]*ODC-BY[\s\S]*Kevin Atkinson/);
  expect(readFileSync('dist/NOTICES-wordnet.txt', 'utf8')).toMatch(/Permission to use[\s\S]*WordNet 3\.1 Copyright/);
  expect(readFileSync('dist/NOTICES-words.txt', 'utf8')).toMatch(/Wikipedia[\s\S]*census[\s\S]*Carnegie Mellon/);
});
