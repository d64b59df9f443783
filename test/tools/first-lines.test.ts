import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstLineFinder } from '../../src/tools/validate/first-lines.ts';

test('every puzzle is traced to the first line that holds it', () => {
  fc.assert(
    fc.property(fc.array(fc.stringMatching(/^[A-F]{1,2}$/), { size: 'medium' }), (puzzles) => {
      const firstLine = firstLineFinder(new Set(puzzles).size);
      expect(puzzles.map((puzzle, index) => firstLine(puzzle, index + 1))).toEqual(
        puzzles.map((puzzle) => puzzles.indexOf(puzzle) + 1),
      );
    }),
  );
});
