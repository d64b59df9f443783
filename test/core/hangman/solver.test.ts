import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { STANDARD_CLUES } from '../../../src/core/clues.ts';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { readKind } from '../../../src/core/hangman/solver/roles.ts';
import { createSolver } from '../../../src/core/hangman/solver/solver.ts';

const packed = readFileSync('dist/solver.bin.gz');
const data = gunzipSync(packed);
const packedPairs = readFileSync('dist/word-pairs.bin.gz');
const readPairs = () => gunzipSync(packedPairs);
const solver = createSolver(data, readPairs);

const bundled = Array.from(readFileSync('data/HMPuzz.dat', 'utf8').matchAll(/"(.+)",(\d)/g), ([, phrase, code]) => ({
  phrase,
  clue: STANDARD_CLUES.get(Number(code)),
}));

const lastCheck = parse(readFileSync('data/solver/last-check.csv'), { from: 2 }).map(([phrase, clue]) => ({
  phrase,
  clue,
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
  ['the bundled set', 0.965, bundled],
  ['puzzles 601 to 1,000', 0.955, bundled.slice(600, 1000)],
  ['the last check', 0.955, lastCheck],
])('of %s, the solver wins at least %f', (_, least, puzzles) => {
  const wins = puzzles.filter((puzzle) => finalBoard(puzzle).status === 'won');
  expect(wins.length / puzzles.length).toBeGreaterThanOrEqual(least);
});

test('a word is weighed with the word before it, and with the word after it', () => {
  expect([move('EASTER _UNNY', 'EASTRUNY'), move('REALLY _UNNY', 'REALYUN')]).toEqual(['B', 'F']);
  expect([move('_ALL STREET', 'ALSTRE'), move('_ALL ASLEEP', 'ALSEP')]).toEqual(['W', 'F']);
});

test('the pairs are read once, and only for a puzzle of several words', () => {
  const read = vi.fn(readPairs);
  const fresh = createSolver(data, read);
  finalBoard({ phrase: 'ELEPHANT' }, fresh);
  expect(read).not.toHaveBeenCalled();
  finalBoard({ phrase: 'BUGS BUNNY' }, fresh);
  expect(read).toHaveBeenCalledOnce();
});

test('earlier games make no difference to a move', () => {
  const puzzles = bundled.slice(0, 40);
  const fresh = createSolver(data, readPairs);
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
  const phrases = lastCheck.map(({ phrase }) => phrase);
  expect(phrases.length).toBeGreaterThan(600);
  expect(bundled.filter(({ phrase }) => phrases.includes(phrase))).toEqual([]);
});

test('a word that it lacks is spelt as English would', () => {
  expect(move('BLORPIZATIO_', 'BLORPIZAT')).toBe('N');
});

test('the words are under 1.5 MB and the pairs under 2.4 MB, and they ship with the notices of its sources', () => {
  expect(packed.length).toBeLessThan(1_500_000);
  expect(packedPairs.length).toBeLessThan(2_400_000);
  expect(readFileSync('dist/NOTICES-word-pairs.txt', 'utf8')).toMatch(/Sphinx[\s\S]*Alpha Cephei[\s\S]*Redistribution/);
  expect(readFileSync('dist/NOTICES.txt', 'utf8')).toMatch(/OpenSubtitles[\s\S]*ODC-BY[\s\S]*Kevin Atkinson/);
  expect(readFileSync('dist/NOTICES-wordnet.txt', 'utf8')).toMatch(/Permission to use[\s\S]*WordNet 3\.1 Copyright/);
  expect(readFileSync('dist/NOTICES-words.txt', 'utf8')).toMatch(/Wikipedia[\s\S]*census[\s\S]*Carnegie Mellon/);
});
