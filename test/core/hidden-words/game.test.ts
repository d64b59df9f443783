import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startHiddenWords } from '../../../src/core/hidden-words/board.ts';
import { hiddenWords } from '../../../src/core/hidden-words/game.ts';
import { gridMaker } from '../../../src/core/hidden-words/grid.ts';
import { replay } from '../../../src/core/play/referee.ts';
import { anyText } from '../../support/arbitraries.ts';
import { atlas, playLines } from '../../support/games.ts';

const game = hiddenWords(atlas.countries);
const gridFor = gridMaker(atlas, {});
const play = (grid, lines) => playLines(game, startHiddenWords(0, grid), lines);

const country = (name) => atlas.countries.find((one) => one.name === name);
const GRID = {
  word: 'PIE',
  column: 10,
  rows: [
    { country: country('JAPAN'), start: 8 },
    { country: country('GUINEA-BISSAU'), start: 2 },
    { country: country('PERU'), start: 9 },
  ],
};

test('a letter uncovers one cell, a name uncovers its row, and masks cover only letters', () => {
  const { board } = play(GRID, ['2 i', 'japan']);
  expect(board.rows.map(({ mask }) => mask)).toEqual(['JAPAN', '______-_I____', '____']);
  expect(board.mask).toBe('PI_');
});

test('each wrong guess counts once, and none loses', () => {
  const { board, events } = play(GRID, ['1 peru', '1 peru', 'chad', '2 chad', '1 x', '1 x', 'solve pit', 'solve pit']);
  expect(events).toEqual(['miss', 'repeat', 'miss', 'repeat', 'miss', 'repeat', 'miss', 'repeat']);
  expect(board).toMatchObject({ misses: 4, status: 'playing' });
});

test('the board lists the wrong countries in order, and no other wrong guess', () => {
  const { board } = play(GRID, ['chad', '1 x', '1 peru', 'solve pit', '1 peru', '3 usa', 'korea']);
  expect(board.wrong).toEqual(['CHAD', '1 PERU', '3 UNITED STATES', 'KOREA']);
});

test('every reply that concerns a row says which', () => {
  const lines = ['2 x', '2 i', '2 i', 'hint 3', 'flag 1', '3 chad', '3 atlantis', 'japan', 'japan', 'chad', '9 chad'];
  expect(play(GRID, lines).turns.map(({ about }) => about ?? 0)).toEqual([2, 2, 2, 3, 1, 3, 3, 1, 1, 0, 0]);
});

const CONGOS = {
  word: 'DRP',
  column: 0,
  rows: ['DEMOCRATIC REPUBLIC OF THE CONGO', 'REPUBLIC OF THE CONGO', 'PERU'].map((name) => ({
    country: country(name),
    start: 0,
  })),
};

test('a name that two countries share is right for either', () => {
  expect(play(CONGOS, ['1 congo', '2 congo']).events).toEqual(['hit', 'hit']);
  const { turns, events } = play(CONGOS, ['congo', 'congo', 'congo']);
  expect(events).toEqual(['hit', 'hit', 'repeat']);
  expect(turns.slice(0, 2).map(({ about }) => about)).toEqual([2, 1]);
});

test.each([
  [['korea', 'korea', '1 korea', 'north korea', '2 south korea']],
  [['3 congo', '3 congo', '3 drc']],
  [['south korea', 'korea']],
])('a shared name that fits nothing costs one miss in %j', (lines) => {
  expect(play(CONGOS, lines).board.misses).toBe(1);
});

test('a hint never covers a guessed letter again', () => {
  const { turns } = play(GRID, ['3 e', 'hint 3', 'hint 3']);
  expect(turns.map(({ board }) => board.rows[2].mask)).toEqual(['_E__', '_E__', '_E__']);
});

test('help says which way plain bands run', () => {
  expect(game.moves['flag ROW']).toContain('plain bands are horizontal');
});

test('an uncovered row costs nothing more', () => {
  const { board, events } = play(GRID, ['1 japan', 'japan', '1 chad', '1 x', 'hint 1']);
  expect(events).toEqual(['hit', 'repeat', 'repeat', 'repeat', 'repeat']);
  expect(board).toMatchObject({ misses: 0, hintsUsed: 0 });
});

test('hints give the continent, the capital, then the name', () => {
  const { board } = play(GRID, ['hint 3', 'hint 3', 'hint 3', 'hint 1']);
  expect(board.rows.map(({ hints }) => hints)).toEqual([['Asia'], [], ['South America', 'Lima', 'PERU']]);
  expect(board).toMatchObject({ mask: '__E', hintsUsed: 4 });
});

test.each([
  ['4 japan', 'unknown-row'],
  ['0 p', 'unknown-row'],
  ['hint', 'unknown-row'],
  ['flag x', 'unknown-row'],
  ['1 atlantis', 'unknown-country'],
  ['pie', 'unknown-country'],
  ['p', 'unknown-move'],
  ['1', 'unknown-move'],
  ['solve', 'missing-answer'],
])('%j is rejected as %s', (line, reason) => {
  expect(play(GRID, [line]).events).toEqual([reason]);
});

test('giving up loses and uncovers every row', () => {
  const { board } = play(GRID, ['giveup']);
  expect(board).toMatchObject({ status: 'lost', answer: 'PIE', mask: 'PIE' });
  expect(board.rows.map(({ mask }) => mask)).toEqual(['JAPAN', 'GUINEA-BISSAU', 'PERU']);
});

test('any lines are survived, and only giveup loses', () => {
  const move = fc.tuple(fc.constantFrom('', '1 ', 'hint ', 'flag ', 'solve '), fc.oneof(anyText, fc.nat(12)));
  fc.assert(
    fc.property(fc.nat(), fc.array(move), (seed, moves) => {
      expect(
        play(
          gridFor(seed),
          moves.map((parts) => parts.join('')),
        ).board.status,
      ).not.toBe('lost');
    }),
  );
});

test('no reply or board gives away the word or a country before it is earned', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const grid = gridFor(seed);
      const lines = grid.rows.flatMap((_, index) => [`hint ${index + 1}`, `flag ${index + 1}`, `${index + 1} zzzz`]);
      const shown = JSON.stringify(
        play(grid, [...lines, 'help', 'solve', 'solve x', 'x', grid.word]).turns,
      ).toUpperCase();
      expect(shown).not.toContain(grid.word);
      for (const { country } of grid.rows) {
        // The hidden word, typed without solve, may be near a name; the next test shows why that tells nothing.
        expect(shown.replace(/DID YOU MEAN [^?]*/, '')).not.toMatch(new RegExp(`\\b${country.name}\\b`));
      }
    }),
  );
});

test('a suggestion is the same whichever countries are in the game', () => {
  const suggest = (grid) => play(grid, ['1 japn']).turns[0].message;
  expect(suggest(GRID)).toContain('JAPAN');
  expect(suggest({ ...GRID, rows: GRID.rows.slice(1) })).toBe(suggest(GRID));
});

test('each miss and each hint costs 5 points, down to 0, and a loss scores 0', () => {
  const { turns } = play(GRID, ['', 'chad', 'chad', 'hint 1', 'flag 1', 'atlantis', '2 x', 'giveup']);
  expect(turns.map(({ board }) => board.score)).toEqual([100, 95, 95, 90, 90, 90, 85, 0]);
  const hints = gridFor(7).rows.flatMap((_, index) => Array(3).fill(`hint ${index + 1}`));
  expect(play(gridFor(7), hints).board).toMatchObject({ status: 'won', score: 0 });
});

test.each([
  ['chad', ['CHAD']],
  ['1 mali', ['MALI']],
  ['korea', ['NORTH KOREA', 'SOUTH KOREA']],
])('the wrong guess %j is told what its flag looks like', (line, names) => {
  for (const name of names) expect(play(GRID, [line]).turns[0].message).toContain(country(name).flag);
});

test('a part of a country is free, and the message names the country', () => {
  const parts = atlas.countries.flatMap(({ name, parts }) => parts.map((part) => [part, name]));
  const spelledOtherwise = [
    ['1 N. Ireland', 'UNITED KINGDOM'],
    ['the faroe is', 'DENMARK'],
    ['Curaçao', 'NETHERLANDS'],
  ];
  expect(parts).toContainEqual(['England', 'UNITED KINGDOM']);
  for (const [part, name] of [...parts, ...spelledOtherwise]) {
    expect(play(GRID, [part]).turns[0], part).toMatchObject({
      reason: 'unknown-country',
      message: expect.stringContaining(`Did you mean ${name}?`),
      detail: 'suggestion',
      board: { misses: 0 },
    });
  }
});

const stateAfter = (lines, grid = GRID) => replay(game, startHiddenWords(0, grid), lines);

test('a hint with no row goes to the first row whose letter is not known', () => {
  const states = [[], ['japan'], ['japan', '2 i']].map((lines) => stateAfter(lines));
  expect(states.map((state) => game.complete(state, 'HINT'))).toEqual(['HINT 1', 'HINT 2', 'HINT 3']);
  expect(game.complete(states[0], 'HINT 3')).toBe('HINT 3');
});

test.each([
  [[], '1 MALI', 'MALI has 4 letters, and row 1 has 5'],
  [[], '2 UK', 'UNITED KINGDOM has 6 + 7 letters, and row 2 has 6 + 6'],
  [['3 e'], '3 CHAD', 'CHAD has H where row 3 has E'],
  [[], '3 CHAD', undefined],
  [[], '1 JAPAN', undefined],
  [[], '2 BISSAU GUINEA', undefined],
  [[], '1 X', undefined],
  [[], 'CHAD', undefined],
  [['1 mali'], '1 MALI', undefined],
])('after %j, the mismatch of %s is: %s', (lines, move, mismatch) => {
  expect(game.findMismatch(stateAfter(lines), move)).toBe(mismatch);
});
