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

/** The options that a report's words suggest, as someone who knows the file would type them. */
function suggestedBy(words, text) {
  const [, line] = /[Ll]ine (\d+) is (?:taken as a puzzle|a heading|the heading)/.exec(words) ?? [];
  const isHeading = /Word|Answer|Beast/.test(text.split('\n')[line - 1] ?? '');
  const suggestions = {
    header: isHeading && /--header/.test(words),
    simplify: /--simplify/.test(words),
    skipInvalid: /--skip-invalid/.test(words),
    clue: /--clue CLUE/.test(words) && 'thing',
    map: /--map/.test(words) && [['*', 'thing']],
    puzzleColumn: /--puzzle-column (?!C\b)(\w+)/.exec(words)?.[1],
    delimiter: /--delimiter (?:"(.+?)"|(auto))/.exec(words)?.slice(1).find(Boolean),
    pairs: /--pairs/.test(words),
    everyCell: /--every-cell/.test(words) && !/--puzzle-column/.test(words),
  };
  return Object.fromEntries(Object.entries(suggestions).filter(([, value]) => value));
}

async function attempt(set, text, options, path = 'list.txt') {
  try {
    const report = await importPuzzles(set, { path, text }, options);
    return { report, words: adviceLines(report, options).join('\n') };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    return { words: error.message };
  }
}

test('adding every option that is suggested brings in the true entries, and nothing else', () => {
  const set = setIn(setWith(''), {});
  const start = fc.constantFrom({}, { clue: 'thing' });
  const property = fc.asyncProperty(wordList, start, async ({ text, path, list }, typed) => {
    // Unasked, --clue takes a plain list's heading whole: that is its promise, and no advice.
    fc.pre(!typed.clue || !/^Word$/m.test(text));
    let options = { map: [], dryRun: true, ...typed };
    let { report, words } = await attempt(set, text, options, path);
    for (let tries = 1; !report || report.failed; tries++) {
      expect(tries, words).toBeLessThan(5);
      options = { ...options, ...suggestedBy(words, text) };
      ({ report, words } = await attempt(set, text, options, path));
    }
    expect(report.accepted.map(({ puzzle }) => puzzle)).toEqual(list.map(({ puzzle }) => puzzle));
  });
  return fc.assert(property, { numRuns: 500 });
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
