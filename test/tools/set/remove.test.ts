import { expect, test } from 'vitest';
import { setIn } from '../../../src/tools/set/data-folder.ts';
import { removePuzzles } from '../../../src/tools/set/remove.ts';
import { read, setWith, THREE } from '../../support/folders.ts';

test.each([' ', '\u00a0'])('%j names no record, not even one that has no first field', async (text) => {
  const folder = setWith('"OWL,3\n,4\n');
  await expect(removePuzzles(setIn(folder, {}), { texts: [text] })).rejects.toThrow('names no record');
  expect(read(folder)).toBe('"OWL,3\n,4\n');
});

test('--duplicates keeps the first copy of each, the bad lines, and the puzzle that plays next', async () => {
  const folder = setWith('"OWL",3\nowl,3\nR2,1\nR2,1\n"OWL",3\n"CAT",3\n', { 'LastPuzz.dat': '5\n' });
  await removePuzzles(setIn(folder, {}), { duplicates: true });
  expect([read(folder), read(folder, 'LastPuzz.dat')]).toEqual(['"OWL",3\nR2,1\nR2,1\n"CAT",3\n', '3\n']);
});

test('--duplicates keeps a copy if the one above it cannot be played, or is removed too', async () => {
  const folder = setWith('OWL,1\nOWL,3\nCAT,3\ncat,3\n', { 'HMClues.dat': '3,Thing' });
  await removePuzzles(setIn(folder, {}), { duplicates: true, numbers: [3] });
  expect(read(folder)).toBe('OWL,1\nOWL,3\ncat,3\n');
});

test('--duplicates with none to remove is no error', async () => {
  expect((await removePuzzles(setIn(setWith(THREE), {}), { duplicates: true })).removed).toEqual([]);
});

test('a sep= line keeps the good records good when the bad ones would outnumber them', async () => {
  const folder = setWith('A,1\nB,1\nC;1\nD;1\n');
  await removePuzzles(setIn(folder, {}), { texts: ['a'] });
  expect(read(folder)).toBe('sep=,\nB,1\nC;1\nD;1\n');
});
