import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lastAfterRemoving, numberAfter } from '../../../src/tools/set/last-file.ts';

test('play passes over bad records and goes round to the first good one', () => {
  const records = [undefined, {}, undefined, {}, undefined];
  expect([0, 1, 2, 3, 4, 5, 99].map((last) => numberAfter(records, last))).toEqual([2, 2, 4, 4, 2, 2, 2]);
  expect(numberAfter([undefined], 0)).toBeUndefined();
});

test('after a removal, the puzzle that was to play next still does, or its successor', () => {
  fc.assert(
    fc.property(fc.subarray([1, 2, 3, 4, 5, 6], { maxLength: 5 }), fc.nat(8), (removed, last) => {
      const left = [1, 2, 3, 4, 5, 6].filter((number) => !removed.includes(number));
      const next = left[numberAfter(left, lastAfterRemoving(removed, last)) - 1];
      expect(next).toBe(left.find((number) => number > last) ?? left[0]);
    }),
  );
});
