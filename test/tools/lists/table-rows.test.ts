import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampleRows } from '../../../src/tools/lists/table-rows.ts';

const cell = fc.constantFrom('', 'owl', ' big  ben ', '\xa0', '"a, b"', ' "a//b" ', '""', '"say ""hi"""', '" "', '/');

test('every line that csv-parse takes is divided as csv-parse divides it', () => {
  const property = fc.property(fc.array(cell), fc.constantFrom(',', '\t', '//', ' - '), (cells, delimiter) => {
    const text = ['first', ...cells].join(delimiter);
    const [row] = sampleRows({ path: 'list.txt', text }, delimiter);
    const [fields] = parse(text, { delimiter, trim: true, skip_records_with_error: true });
    fc.pre(fields !== undefined);
    expect(row.fields).toEqual(fields);
  });
  fc.assert(property, { numRuns: 500 });
});
