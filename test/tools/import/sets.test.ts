import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { importPuzzles } from '../../../src/tools/import/import.ts';
import { openListFile } from '../../../src/tools/lists/list-file.ts';
import { readList } from '../../../src/tools/lists/read.ts';
import { setIn } from '../../../src/tools/set/data-folder.ts';
import { asNewFile, read, setWith, THREE } from '../../support/folders.ts';

async function importing(folder, source, options = {}) {
  const file = await openListFile(source, {});
  const list = await readList(file, { header: options.header });
  return importPuzzles(setIn(folder, {}), list, { map: [], ...options });
}

describe('another set', () => {
  const fruit = () => setWith('"FIG",2\n"ROME",3\n', { 'HMClues.dat': '2,"FRUIT"\n3,"PLACE"\n' });

  test.each(['', 'HMPuzz.dat'])('has its own descriptions as categories (%j)', async (name) => {
    const report = await importing(setWith(''), join(fruit(), name));
    expect([...report.unmapped.keys()]).toEqual(['FRUIT']);
    expect(report).toMatchObject({ failed: true, accepted: [{ puzzle: 'ROME', clueCode: 2 }] });
  });

  test.each([
    [{ map: [['fruit', 'thing']] }, '"FIG",3\n"ROME",2\n'],
    [{ map: [['2', 'thing']] }, '"FIG",3\n"ROME",2\n'],
    [{ clue: 'title' }, '"FIG",4\n"ROME",4\n'],
  ])('is given clues by %j', async (options, puzzles) => {
    const folder = setWith('');
    await importing(folder, fruit(), options);
    expect(read(folder)).toBe(asNewFile(puzzles));
  });

  test("a list in the set's own folder uses the set's own codes", async () => {
    const folder = setWith('', { 'HMClues.dat': '1,"SAME"\n2,"SAME"\n', 'in.csv': 'fig,2\n' });
    await importing(folder, join(folder, 'in.csv'));
    expect(read(folder)).toBe(asNewFile('"FIG",2\n'));
  });
});

describe('--replace', () => {
  async function replacing(source, files = {}, options = {}) {
    const folder = setWith(THREE, { 'LastPuzz.dat': '1\n', 'in.csv': source, ...files });
    const report = await importing(folder, join(folder, 'in.csv'), { replace: true, ...options }).catch(
      (error) => error,
    );
    return { report, puzzles: read(folder), last: read(folder, 'LastPuzz.dat') };
  }

  test('makes the source the set, in its order, and counts the differences', async () => {
    expect(await replacing('kite,3\nrobin hood,4\nbig ben,2\nkite,3\n')).toMatchObject({
      puzzles: '"KITE",3\n"ROBIN HOOD",4\n"BIG BEN",2\n',
      report: {
        differences: { added: { sample: ['KITE'] }, removed: { sample: ['OWL'] }, reclued: { sample: ['ROBIN HOOD'] } },
      },
    });
  });

  test.each([
    ['moves', 'kite,3\nowl,3\nbig ben,2\n', '2\n'],
    ['is gone, and its successor is left', 'robin hood,5\nowl,3\n', '0\n'],
    ['is gone with all the others', 'kite,3\nrope,3\n', '0\n'],
  ])('keeps the place when the next puzzle %s', async (_, source, last) => {
    expect((await replacing(source)).last).toBe(last);
  });

  test('writes the set when only a clue has changed', async () => {
    expect((await replacing('owl,4\nbig ben,2\nrobin hood,5\n')).puzzles).toBe(THREE.replace('3', '4'));
  });

  test.each([
    ['a comment', '# owl\nkite,3\n', THREE],
    ['the heading that list writes', 'number,puzzle,clue\n1,KITE,THING\n', '"PUZZLE",3\n'],
  ])('removes a puzzle that is only the text of %s', async (_, source, set) => {
    expect((await replacing(source, { 'HMPuzz.dat': set })).puzzles).toBe('"KITE",3\n');
  });

  test('never removes a puzzle that is the heading of its column', async () => {
    expect(await replacing('word,clue\nkite,3\n', { 'HMPuzz.dat': '"WORD",3\n' })).toMatchObject({
      puzzles: '"WORD",3\n',
    });
  });

  test("keeps the file's separator and line ending", async () => {
    const { puzzles } = await replacing('kite,3\n', { 'HMPuzz.dat': 'sep=|\r\n"OWL"|3\r\n' });
    expect(puzzles).toBe('sep=|\r\n"KITE"|3\r\n');
  });

  test.each([
    ['as exported', "number,puzzle,clue\n1,OWL,'=1+1\n2,WORD,TOPIC\n"],
    ['after a spreadsheet', '\ufeffnumber;puzzle;clue;\r\n1;OWL;=1+1;\r\n;WORD;TOPIC;\r\n;;;\r\n'],
  ])('reads a description that looks like a formula or a heading, %s', async (_, source) => {
    const { puzzles } = await replacing(source, { 'HMClues.dat': '2,"TOPIC"\n3,"=1+1"\n5,"X"\n' });
    expect(puzzles).toBe('"OWL",3\n"WORD",2\n');
  });

  test.each([
    ['an empty source', 'number,puzzle,clue\n', {}],
    ['a refused row', 'kite,3\nR2D2,5\n', {}],
    ['a dry run', 'kite,3\n', { dryRun: true }],
  ])('writes nothing for %s', async (_, source, options) => {
    expect(await replacing(source, {}, options)).toMatchObject({ puzzles: THREE, last: '1\n' });
  });

  test.each([
    ['a title', 'Owl,\n\nkite,3\nrome,2\n', {}],
    ['a title with no separator', 'Big Ben\nkite,3\nrome,2\n', { header: true }],
    ['a heading', 'owl,clue\nkite,3\n', { header: true }],
    ['a category', '[Owl]\nkite,3\nrome,2\n', {}],
    ['a title with punctuation', 'Big-Ben!\n\nkite,3\nrome,2\n', {}],
    ['a title above a numbered list', 'Owl\n1. kite: thing\n2. rome: place\n', {}],
  ])('never removes a puzzle whose row is taken as %s', async (_, source, options) => {
    expect(await replacing(source, {}, options)).toMatchObject({
      report: { message: expect.stringMatching(/in\.csv:1: .*would remove/) },
      puzzles: THREE,
    });
  });

  test('passes over a title that is not a puzzle of the set', async () => {
    expect((await replacing('My set,\n\nkite,3\nrome,2\n')).puzzles).toBe('"KITE",3\n"ROME",2\n');
  });

  test('refuses a set with bad records', async () => {
    expect(await replacing('kite,3\n', { 'HMPuzz.dat': '"R2D2",5\n' })).toMatchObject({
      report: { message: expect.stringContaining('1 bad record') },
      puzzles: '"R2D2",5\n',
    });
  });
});

test('a title is reported as one, and is neither written nor counted as a row', async () => {
  const folder = setWith('', { 'in.csv': 'Quiz night\n\nkite,toy\nrome,city\n' });
  const { rows, passedOver } = await importing(folder, join(folder, 'in.csv'), { map: [['*', '3']] });
  expect([rows, passedOver.get('title').sample]).toMatchObject([2, [{ place: 1, text: 'Quiz night' }]]);
  expect(read(folder)).toBe(asNewFile('"KITE",3\n"ROME",3\n'));
});

test('a row with nothing beside it may be a title, so * does not let it in', async () => {
  const folder = setWith('', { 'in.csv': 'kite,toy\nMore words\nrome,city\nowl,bird\n' });
  const { failed, refused } = await importing(folder, join(folder, 'in.csv'), { map: [['*', '3']] });
  expect([failed, refused.get('missing-clue').total, read(folder)]).toEqual([true, 1, '']);
});
