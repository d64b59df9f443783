import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstLineFinder } from '../../../../src/tools/validate/rules/duplicate.ts';

test('every puzzle is traced to the first line that holds it', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.stringMatching(/^[A-F]{1,2}$/), fc.boolean()), { size: 'medium' }), (rows) => {
      const puzzles = rows.map(([puzzle]) => puzzle);
      const text = puzzles.map((puzzle) => `"${puzzle}"`.padEnd(4)).join('');
      const firstLine = firstLineFinder(text, rows.length);
      const found = rows.map(([puzzle, inPlace], index) => {
        const from = inPlace ? index * 4 + 1 : 0;
        return firstLine(inPlace ? text : puzzle, from, from + puzzle.length, index + 1);
      });
      expect(found).toEqual(puzzles.map((puzzle) => puzzles.indexOf(puzzle) + 1));
    }),
  );
});

test('two puzzles with one hash are still two', () => {
  const firstLine = firstLineFinder('', 2);
  expect([firstLine('RUGPXS', 0, 6, 1), firstLine('OQTUSM', 0, 6, 2)]).toEqual([1, 2]);
});
