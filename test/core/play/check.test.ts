import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { BOARD_FIELDS } from '../../../src/core/play/expect.ts';
import { GameLoop } from '../../../src/core/play/game-loop.ts';

async function run(script, deal = {}) {
  const first = startHangman({ number: 1, phrase: 'BIG BEN', clue: 'A Clock', category: null, ...deal });
  const loop = new GameLoop(hangman, { games: 2, deal: () => ({ deal, first }) });
  await loop.deal();
  const replies = [];
  for (const line of script.split('\n')) {
    replies.push(loop.playScriptLine(line));
    if (replies.at(-1) === 'new') await loop.deal();
  }
  loop.stop();
  return { replies, failures: loop.check.failures() };
}

test.each([
  ['b\nexpect mask b__ B__\nEXPECT  MaxMisses 6 ', []],
  ['b\nexpect mask B__B__', [2]],
  ['expect clue a clock # a comment\nexpect guessed\nexpect guessed # none yet', []],
  ['expect clue a clock#', [1]],
  ['expect clue a\xa0clock', []],
  ['b\nexpect guessed', [2]],
  ['expect answer null\nexpect category null\nexpect score null\nexpect reason null', []],
  ['expect answer big ben', [1]],
  ['giveup\nexpect answer big ben\nexpect status lost', []],
  ['expect event start\nz\n\n# a miss\nexpect misses 1\nexpect event miss\nnew\nexpect event start', []],
  ['expect rows 1\nexpect\nexpect constructor null', [1, 2, 3]],
  ['oops\nexpect misses 0', [1]],
  ['expect misses 0\noops', [2]],
  ['oops', []],
  ['oops\nexpect misses 0\nexpect reason unknown-move', []],
  ['oops\nexpect event rejected\nexpect reason unknown-move', []],
  ['oops\nexpect reason game-over', [1, 2]],
  ['oops\nagain\nexpect event rejected', [1]],
  ['oops\nnew\nexpect event start', [1]],
  ['expect misses 1\nexpect reason not-as-expected\nexpect event rejected', [1, 2, 3]],
  ['giveup\nx\nexpect status lost', []],
  ['giveup\nhint\nexpect status lost', [2]],
  [`expect misses 0\nb # ${'x'.repeat(5000)}`, [2]],
])('%j fails on the lines %j', async (script, lines) => {
  expect((await run(script)).failures.map(({ line }) => line)).toEqual(lines);
});

test.each([
  ['tr', 'KİLİT', 'kilit'],
  ['el', 'ΓΑΤΑ', 'γάτα'],
  ['de', 'STRAẞE', 'straße'],
])('case is ignored in the language %s', async (language, phrase, typed) => {
  expect((await run(`giveup\nexpect answer ${typed}`, { language, phrase })).failures).toEqual([]);
});

test('an unknown field is told the fields, and a long run lists only its first failures', async () => {
  const { failures } = await run(Array(25).fill('expect mises 0').join('\n'));
  expect(failures).toHaveLength(11);
  expect(failures[0]).toMatchObject({
    message: expect.stringContaining('mask, misses'),
    puzzle: 'puzzle 1, answer BIG BEN',
  });
  expect(failures[10].message).toContain('15 more failures');
});

test('the reply to an expect line is the same for any answer with the same board', async () => {
  const lines = fc.tuple(fc.constantFrom(...BOARD_FIELDS), fc.constantFrom('big ben', 'red fox', 'null', ''));
  await fc.assert(
    fc.asyncProperty(lines, async (words) => {
      const line = `expect ${words.join(' ')}`;
      expect((await run(line, { phrase: 'RED FOX' })).replies).toEqual((await run(line)).replies);
    }),
  );
});

test("the fields are those of the protocol's boards that hold one value", () => {
  const boards = JSON.parse(readFileSync('docs/protocol.schema.json', 'utf8')).$defs.board.anyOf;
  const fields = boards.flatMap(({ properties }) =>
    Object.entries(properties).filter(([, { type }]) => type !== 'array'),
  );
  expect(new Set(BOARD_FIELDS)).toEqual(new Set(fields.map(([name]) => name)));
});
