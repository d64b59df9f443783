import { lstatSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTextFile } from '../../../src/tools/files/text-file.ts';
import { edit, runTransaction } from '../../../src/tools/files/transaction.ts';
import { planBackup } from '../../../src/tools/set/backup.ts';
import { entries, read, setWith } from '../../support/folders.ts';
import { POSIX } from '../../support/hangman.ts';

function replace(folder, text) {
  const path = join(folder, 'HMPuzz.dat');
  return runTransaction([path], async () => {
    const file = await readTextFile(path, {});
    return { changes: [...(await planBackup(file)), edit(file, text)], report: undefined };
  });
}

const contents = (folder) => Object.fromEntries(entries(folder).map((name) => [name, read(folder, name)]));

test('the latest backup is .bak, and each earlier one takes the next free number', async () => {
  const folder = setWith('\ufeffone', { 'HMPuzz.dat.bak.2': 'older' });
  for (const text of ['two', 'three', 'four']) await replace(folder, text);
  expect(contents(folder)).toEqual({
    'HMPuzz.dat': 'four',
    'HMPuzz.dat.bak': 'three',
    'HMPuzz.dat.bak.1': '\ufeffone',
    'HMPuzz.dat.bak.2': 'older',
    'HMPuzz.dat.bak.3': 'two',
  });
});

test.runIf(POSIX).each([
  ['another file', 'notes', { 'HMPuzz.dat.bak.1': 'mine' }],
  ['the puzzle file', 'HMPuzz.dat', { 'HMPuzz.dat.bak.1': 'one' }],
  ['nothing', 'missing', {}],
])('a .bak that is a link to %s is replaced, and its target is not', async (_, target, earlier) => {
  const folder = setWith('one', { notes: 'mine' });
  symlinkSync(target, join(folder, 'HMPuzz.dat.bak'));
  await replace(folder, 'two');
  expect(contents(folder)).toEqual({ 'HMPuzz.dat': 'two', 'HMPuzz.dat.bak': 'one', notes: 'mine', ...earlier });
  expect(lstatSync(join(folder, 'HMPuzz.dat.bak')).isFile()).toBe(true);
});
