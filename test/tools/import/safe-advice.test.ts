import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { adviceLines } from '../../../src/cli/reports/import-advice.ts';
import { CannotRun } from '../../../src/core/errors.ts';
import { importPuzzles } from '../../../src/tools/import/import.ts';
import { setIn } from '../../../src/tools/set/data-folder.ts';
import { setTarget } from '../../../src/tools/validate/targets.ts';
import { validate } from '../../../src/tools/validate/validate.ts';
import { messyFile } from '../../support/arbitraries.ts';
import { setWith, THREE } from '../../support/folders.ts';
import { wordList } from '../../support/word-lists.ts';

/** The options that a report's words suggest, as someone would type them. */
function suggestedBy(words) {
  const suggestions = {
    header: /--header/.test(words),
    simplify: /--simplify/.test(words),
    skipInvalid: /--skip-invalid/.test(words),
    clue: /--clue CLUE/.test(words) && 'thing',
    map: /--map/.test(words) && [['*', 'thing']],
    puzzleColumn: /--puzzle-column (\d)/.exec(words)?.[1],
    delimiter: /--delimiter "(.+?)"/.exec(words)?.[1],
  };
  return Object.fromEntries(Object.entries(suggestions).filter(([, value]) => value));
}

async function attempt(set, text, options) {
  try {
    const report = await importPuzzles(set, { path: 'list.txt', text }, options);
    return { report, words: adviceLines(report, options).join('\n') };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    return { words: error.message };
  }
}

test('adding every option that is suggested brings in the true entries, and nothing else', () => {
  const set = setIn(setWith(''), {});
  const start = fc.constantFrom({}, { clue: 'thing' });
  const property = fc.asyncProperty(wordList, start, async ({ text, list }, typed) => {
    // Unasked, --clue takes a plain list's heading whole: that is its promise, and no advice.
    fc.pre(!typed.clue || !/^Word$/m.test(text));
    let options = { map: [], dryRun: true, ...typed };
    let { report, words } = await attempt(set, text, options);
    for (let tries = 1; !report || report.failed; tries++) {
      expect(tries, words).toBeLessThan(4);
      options = { ...options, ...suggestedBy(words) };
      ({ report, words } = await attempt(set, text, options));
    }
    const arrived = report.accepted.map(({ puzzle }) => puzzle);
    const truth = list.map(({ puzzle }) => puzzle);
    // A needless --header costs the first entry, and the report shows it as the heading.
    expect([truth, ...(options.header ? [truth.slice(1)] : [])]).toContainEqual(arrived);
  });
  return fc.assert(property, { numRuns: 300 });
});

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
