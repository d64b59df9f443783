import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STANDARD_CLUES } from '../../../src/core/clues.ts';
import { dialectOf, formatRows } from '../../../src/tools/csv/dialect.ts';
import { goodParts } from '../../../src/tools/set/record-problems.ts';
import { eachRow, StandardEntry, scanLines } from '../../../src/tools/set/standard-lines.ts';
import { messyFile } from '../../support/arbitraries.ts';
import { manyRecords } from '../../support/folders.ts';

const letters = fc.stringMatching(/^[A-Z]{0,11} {0,2}[A-Z]{0,11}$/, { size: 'max' });
const slip = fc.oneof(
  fc.constant(''),
  fc.constant(''),
  fc.string({ maxLength: 1 }),
  fc.constantFrom('É', 'a', '"', ' '),
);
const nearlyStandard = fc.tuple(letters, fc.nat(6), slip, fc.nat(26)).map(([text, code, extra, at]) => {
  const line = `"${text}",${code}`;
  return line.slice(0, at) + extra + line.slice(at);
});
const file = fc
  .array(
    fc.tuple(fc.oneof({ arbitrary: nearlyStandard, weight: 6 }, messyFile), fc.constantFrom('\n', '\r\n', '\r', '')),
  )
  .map((parts) => parts.flat().join(''));

/** Reads the text with and without the pattern. Returns the number of lines that the pattern took. */
async function expectSameBothWays(text, clues) {
  const [source, dialect] = [{ path: 'a.csv', text }, dialectOf(text)];
  const [parsed, scanned] = [[], []];
  await eachRow(source, dialect, (row) => {
    const { puzzle, clueCode } = goodParts(row, clues);
    const written = puzzle && clueCode && formatRows([[puzzle, clueCode]], { separator: ',', lineEnding: '\n' });
    parsed.push(written === `${row.line.text}\n` ? { line: row.line, record: { puzzle, clueCode } } : row);
  });
  await scanLines(source, dialect, [...clues.keys()], {
    standard(from, to, line) {
      const { row, record } = new StandardEntry(text, from, to, line, 0);
      scanned.push({ line: row.line, record });
    },
    other: (row) => scanned.push(row),
  });
  expect(scanned).toEqual(parsed);
  return scanned.filter(({ record }) => record).length;
}

test('the pattern takes exactly the lines that csv-parse and zod find good and standard, and reads them alike', async () => {
  let taken = 0;
  await fc.assert(
    fc.asyncProperty(file, fc.subarray([...STANDARD_CLUES]), async (text, clues) => {
      taken += await expectSameBothWays(text, new Map(clues));
    }),
    { numRuns: 600 },
  );
  expect(taken).toBeGreaterThan(50);
});

test('lines keep their order and numbers from batch to batch', async () => {
  const text = `${manyRecords(2047)}\nowl,3\n${manyRecords(2046)}"CAT,3\n"EEL",3`;
  expect(await expectSameBothWays(text, STANDARD_CLUES)).toBe(4094);
});
