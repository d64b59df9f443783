import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSpellingChecker } from '../../../src/core/text/spelling.ts';

const checkerOf = (parts, ownWords) =>
  createSpellingChecker({ suggested: [], accepted: [], doubtful: [], offensive: [], ...parts }, ownWords);
/** Different words that are near to no word of these tests. They push the words after them down the ranks. */
const fillers = (length) => Array.from({ length }, (_, index) => `ZZZZZZ${index}`);

test.each([
  ['swapped', 'VIRGNIIA'],
  ['dropped', 'VIRGINA'],
  ['doubled', 'VIRRGINIA'],
  ['changed', 'VIRJINIA'],
  ['added', 'VIRGINIAH'],
])('a word with one letter %s is corrected', (_, typed) => {
  expect(checkerOf({ suggested: ['VIRGINIA'] })(typed)).toBe('VIRGINIA');
});

test('a long word is corrected exactly when it is one slip from a suggested word', () => {
  const slipsOf = (word) =>
    [...word, ''].flatMap((letter, at) => {
      const [before, after] = [word.slice(0, at), word.slice(at + 1)];
      const swapped = before + after.slice(0, 1) + letter + after.slice(1);
      const withOther = [...'AB'].flatMap((other) => [before + other + after, before + other + letter + after]);
      return [before + after, swapped, ...withOther];
    });
  // With only two letters, random words are often near each other.
  const word = fc.string({ unit: fc.constantFrom(...'AB'), minLength: 7, maxLength: 9 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 5, maxLength: 30 }), word, (suggested, typed) => {
      const near = suggested.includes(typed) ? [] : suggested.filter((known) => slipsOf(known).includes(typed));
      expect(near.length > 0 ? near : [undefined]).toContain(checkerOf({ suggested })(typed));
    }),
    { numRuns: 500 },
  );
});

test('the commoner word wins, unless the other needs a much likelier slip', () => {
  expect(checkerOf({ suggested: ['HOUSE', 'MOUSE'] })('ZOUSE')).toBe('HOUSE');
  expect(checkerOf({ suggested: ['MOUSE', 'HOUSE'] })('ZOUSE')).toBe('MOUSE');
  expect(checkerOf({ suggested: ['WIELD', 'WEIRD'] })('WIERD')).toBe('WEIRD');
});

test('an accepted word is correct, and is never suggested', () => {
  const check = checkerOf({ suggested: ['HICKORY'], accepted: ['DICKORY', 'ZYZZYVA'] });
  expect(check('DICKORY')).toBeUndefined();
  expect(check('ZYZZYVO')).toBeUndefined();
});

test('a possessive without its apostrophe is correct, but a doubled final S is not', () => {
  const check = checkerOf({ suggested: ['GULLIVER', 'PARIS'] });
  expect(check('GULLIVERS')).toBeUndefined();
  expect(check('PARISS')).toBe('PARIS');
});

test('a doubtful name is corrected only if it is long, the slip is likely and the correction is common', () => {
  const check = checkerOf({
    suggested: ['THEIR', 'MORE', 'BAKER', ...fillers(20_000), 'HEMINGWAY'],
    doubtful: ['THIER', 'MROE', 'BAKAR', 'HEMMINGWAY'],
  });
  expect(['THIER', 'MROE', 'BAKAR', 'HEMMINGWAY'].map(check)).toEqual(['THEIR', undefined, undefined, undefined]);
  expect(['MOER', 'HEMINGWAI'].map(check)).toEqual(['MORE', 'HEMINGWAY']);
});

test('a short word needs a likely slip, or a common correction', () => {
  const check = checkerOf({ suggested: ['THE', 'BURN', 'CHINA', ...fillers(30_000), 'ZAHRA', 'KIOSK', 'HICKORY'] });
  expect(['TEH', 'BRUN', 'CHINE', 'KISOK', 'HICKORI'].map(check)).toEqual(['THE', 'BURN', 'CHINA', 'KIOSK', 'HICKORY']);
  expect(['BURJ', 'CHINUA', 'ZAHA', 'KIOSH'].filter(check)).toEqual([]);
});

test('a word of two letters is not checked', () => {
  expect(checkerOf({ suggested: ['THE'] })('TH')).toBeUndefined();
});

test("the user's own words are correct, and are suggested unless they are offensive", () => {
  const check = checkerOf({ suggested: ['HICKORY'], offensive: ['DARNIT'] }, ['DICKORY', 'MOOMIN', 'DARNIT']);
  expect(['DICKORY', 'DARNIT', 'MOOMNI', 'DARNTI'].map(check)).toEqual([undefined, undefined, 'MOOMIN', undefined]);
});

test("the user's list may repeat a word any number of times", () => {
  expect(checkerOf({}, Array(200_000).fill('MOOMIN'))('MOOMNI')).toBe('MOOMIN');
});
