import { parse } from 'csv-parse/sync';
import { expect, test, vi } from 'vitest';
import { splitFields } from '../../../src/tools/csv/fields.ts';

vi.mock('csv-parse/sync', { spy: true });

test('however many rows are misquoted, csv-parse runs once', () => {
  const rows = ['"BIG" BEN,2', 'BIG "BEN",2', '""OWL"",3', '"OWL,3', 'CAT, 3'];
  expect(splitFields(rows, ',')).toEqual([undefined, undefined, undefined, undefined, ['CAT', '3']]);
  expect(parse).toHaveBeenCalledTimes(1);
});
