import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { endsInQuotedCell, splitFields } from '../../../src/tools/csv/fields.ts';

const separator = fc.constantFrom(',', ';', '\t', '|', ' ', '//', ' - ', ', ', '·');

function rowsWith(divider) {
  const scrap = fc.constantFrom('"', '"', '""', '"a"', divider, divider, divider[0], 'a', 'é', ' ', '\t', '\u00a0');
  const row = fc.array(scrap, { maxLength: 7 }).map((scraps) => scraps.join(''));
  return fc.tuple(fc.constant(divider), fc.array(row));
}

/** The fields, or the code of csv-parse's error. */
function alone(row, delimiter) {
  try {
    return parse(row, { delimiter, record_delimiter: '\n', trim: true })[0] ?? [''];
  } catch (error) {
    return error.code;
  }
}

test('a batch of rows is split as csv-parse splits each alone, and the same rows are refused', () => {
  fc.assert(
    fc.property(separator.chain(rowsWith), ([divider, rows]) => {
      const parsed = rows.map((row) => alone(row, divider));
      expect(splitFields(rows, divider)).toEqual(parsed.map((one) => (Array.isArray(one) ? one : undefined)));
      expect(rows.map((row) => endsInQuotedCell(row, divider))).toEqual(
        parsed.map((one) => one === 'CSV_QUOTE_NOT_CLOSED'),
      );
    }),
    { numRuns: 1000 },
  );
});
