import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refused } from '../../../src/core/errors.ts';
import { hangman, startHangman } from '../../../src/core/hangman/game.ts';
import { setIn } from '../../../src/tools/set/data-folder.ts';
import { openDealer } from '../../../src/tools/set/dealing.ts';
import { listPuzzles } from '../../../src/tools/set/list.ts';
import { removePuzzles } from '../../../src/tools/set/remove.ts';
import { addPuzzle, editPuzzle } from '../../../src/tools/set/write-record.ts';
import { setTarget } from '../../../src/tools/validate/targets.ts';
import { validate } from '../../../src/tools/validate/validate.ts';
import { anyText, clueCode, legalPuzzle, messyFile } from '../../support/arbitraries.ts';
import { folderWith, read, THREE } from '../../support/folders.ts';
import { playLines } from '../../support/games.ts';

/** Checks a property of a set whose puzzle file starts each run as the first arbitrary gives it. */
function forAnySet(arbitraries, check, numRuns = 100) {
  const folder = folderWith();
  const run = (text, ...rest) => {
    writeFileSync(join(folder, 'HMPuzz.dat'), text);
    return check(setIn(folder, {}), ...rest);
  };
  return fc.assert(fc.asyncProperty(...arbitraries, run), { numRuns });
}

const check = (set, options = {}) => validate([setTarget(set)], options);
const list = async (set) => (await listPuzzles(set)).puzzles;

test('exactly the records that validate passes are listed, and each can be played and won', () =>
  forAnySet([messyFile], async (set) => {
    const { records, problems } = await check(set);
    const badLines = new Set(
      problems.filter(({ severity, line }) => severity === 'error' && line).map(({ line }) => line),
    );
    const good = await list(set);
    expect(good).toHaveLength(records - badLines.size);
    for (const { number, puzzle } of good) {
      const deal = await openDealer(set, { from: number, save: false, warn() {} });
      expect(playLines(hangman, startHangman(await deal()), puzzle).board.status).toBe('won');
    }
  }));

test('--fix is idempotent, and leaves the list and the number of records as they were', () =>
  forAnySet(
    [messyFile],
    async (set) => {
      const [before, { records }] = [await list(set), await check(set)];
      expect((await check(set, { fix: true })).records).toBe(records);
      expect(await list(set)).toEqual(before);
      expect((await check(set, { fix: true })).fixed).toEqual([]);
    },
    200,
  ));

test('whatever add writes passes validate, and what it refuses changes nothing', () =>
  forAnySet([fc.constant(THREE), fc.oneof(anyText, legalPuzzle), fc.nat(6)], async (set, text, clue) => {
    const added = await addPuzzle(set, text, String(clue)).catch((error) => {
      expect(error).toBeInstanceOf(Refused);
    });
    expect(await check(set, { strict: true })).toMatchObject({ valid: true, records: added ? 4 : 3 });
  }));

test('--fix says of every file that it changes what it did, and counts the lines that it respelt', () =>
  forAnySet([messyFile], async (set) => {
    const before = read(set.folder);
    const { fixed } = await check(set, { fix: true });
    expect(fixed.length).toBe(Number(read(set.folder) !== before));
    for (const { rewritten, dropped, also } of fixed) {
      expect(dropped).toBeGreaterThanOrEqual(0);
      expect(rewritten + dropped + also.length).toBeGreaterThan(0);
    }
  }));

test('edit makes any record good, and changes no other record or number', () =>
  forAnySet([messyFile, fc.nat()], async (set, pick) => {
    const [before, { records }] = [await list(set), await check(set)];
    fc.pre(records > 0);
    const number = (pick % records) + 1;
    await editPuzzle(set, number, { text: 'a brand new puzzle', clue: '4' });
    const after = await list(set);
    expect(after.find((one) => one.number === number).puzzle).toBe('A BRAND NEW PUZZLE');
    expect(after.filter((one) => one.number !== number)).toEqual(before.filter((one) => one.number !== number));
    expect((await check(set)).records).toBe(records);
  }));

test('add keeps every record of any file, under its number', () =>
  forAnySet([messyFile], async (set) => {
    const before = await list(set);
    const { number } = await addPuzzle(set, 'a brand new puzzle', 'title');
    expect(await list(set)).toMatchObject([
      ...before,
      { number, puzzle: 'A BRAND NEW PUZZLE', clueCode: 4, clue: 'TITLE' },
    ]);
  }));

test('add then remove restores a clean file byte for byte', () => {
  const cleanFile = fc
    .tuple(fc.array(fc.tuple(legalPuzzle, clueCode)), fc.constantFrom('\n', '\r\n'))
    .map(([records, ending]) => records.map(([puzzle, code]) => `"${puzzle}",${code}${ending}`).join(''));
  return forAnySet([cleanFile], async (set) => {
    const before = read(set.folder);
    await addPuzzle(set, 'a brand new puzzle', '1');
    await removePuzzles(set, { texts: ['A Brand New Puzzle'] });
    expect(read(set.folder)).toBe(before);
  });
});

test('removing any record leaves the other good ones as they were, and the same puzzle to play next', () =>
  forAnySet(
    [messyFile, fc.oneof(fc.constant(0), fc.nat()), fc.nat()],
    async (set, pick, place) => {
      const { records } = await check(set);
      const [number, last] = [(pick % records) + 1, place % (records + 1)];
      const others = (await list(set)).filter((one) => one.number !== number);
      fc.pre(others.length > 0);
      writeFileSync(set.last, String(last));
      await removePuzzles(set, { numbers: [number] });
      const { puzzles, next } = await listPuzzles(set);
      expect(puzzles.map(({ puzzle }) => puzzle)).toEqual(others.map(({ puzzle }) => puzzle));
      const successor = others.findIndex((one) => one.number > last);
      expect(next).toBe(puzzles[Math.max(successor, 0)].number);
    },
    200,
  ));
