import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CannotRun } from '../../../src/core/errors.ts';
import { importPuzzles } from '../../../src/tools/import/import.ts';
import { readList } from '../../../src/tools/lists/read.ts';
import { setIn } from '../../../src/tools/set/data-folder.ts';
import { setTarget } from '../../../src/tools/validate/targets.ts';
import { validate } from '../../../src/tools/validate/validate.ts';
import { messyFile } from '../../support/arbitraries.ts';
import { setWith, THREE } from '../../support/folders.ts';

async function attempt(set, text, options) {
  const file = { path: 'list.txt', text };
  try {
    const list = await readList(file, { delimiter: ',', puzzleColumn: '1', header: false });
    return list.choices ? {} : { report: await importPuzzles(set, list, options) };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    return {};
  }
}

test('whatever import writes passes validate, and every row is accounted for', () => {
  const folder = setWith(THREE);
  const set = setIn(folder, {});
  const property = fc.asyncProperty(messyFile, fc.boolean(), async (text, simplify) => {
    writeFileSync(join(folder, 'HMPuzz.dat'), THREE);
    const { report } = await attempt(set, `Z,1\n${text}`, { map: [['*', '2']], simplify, skipInvalid: true });
    const { accepted = [], duplicates, otherClue, refusedRows, rows } = report ?? {};
    if (report) expect(accepted.length + duplicates.total + otherClue.total + refusedRows).toBe(rows);
    const checked = await validate([setTarget(set)], { strict: true });
    expect(checked).toMatchObject({ valid: true, records: 3 + accepted.length });
  });
  return fc.assert(property);
});
