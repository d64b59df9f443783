import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPossibleRepeats } from '../../../../src/tools/validate/rules/duplicate.ts';
import { validate } from '../../../../src/tools/validate/validate.ts';
import { manyRecords } from '../../../support/folders.ts';

/** Returns each duplicate's line, and the line that it repeats. */
async function duplicatesIn(text) {
  const { problems } = await validate([{ read: async () => ({ puzzles: { path: 'HMPuzz.dat', text } }) }], {});
  const duplicates = problems.filter(({ code }) => code === 'duplicate');
  return duplicates.map(({ line, message }) => [line, Number(/on line (\d+)/.exec(message)[1])]);
}

const SPELLINGS = [
  (puzzle) => `"${puzzle}",3\n`,
  (puzzle) => `"${puzzle}",1\r\n`,
  (puzzle) => `${puzzle.toLowerCase()},2.0,,\r`,
  (puzzle) => ` "${puzzle.replace(' ', '\u00a0 ')} " ,4\n`,
];

test('every puzzle is traced to the first line that holds it, however each is written', () => {
  const row = fc.tuple(fc.stringMatching(/^[A-C]( ?[A-C])?$/), fc.constantFrom(...SPELLINGS));
  return fc.assert(
    fc.asyncProperty(fc.array(row, { size: 'medium' }), async (rows) => {
      const puzzles = rows.map(([puzzle]) => puzzle);
      const firstLines = puzzles.map((puzzle, index) => [index + 1, puzzles.indexOf(puzzle) + 1]);
      const text = rows.map(([puzzle, spell]) => spell(puzzle)).join('');
      expect(await duplicatesIn(text)).toEqual(firstLines.filter(([line, first]) => line !== first));
    }),
  );
});

test('two puzzles with one hash are still two', async () => {
  const text = '"A PART",3\n"APART",3\n';
  expect([...findPossibleRepeats(text)].slice(1, 3)).toEqual([1, 1]);
  expect(await duplicatesIn(text)).toEqual([]);
});

test('few lines of a file without duplicates need a closer look', () => {
  expect(findPossibleRepeats(manyRecords(10_000)).filter(Boolean).length).toBeLessThan(1000);
});
