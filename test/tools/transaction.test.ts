import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { edit } from '../../src/tools/files/change.ts';
import { readTextFile } from '../../src/tools/files/text-file.ts';
import { transact } from '../../src/tools/files/transaction.ts';
import { entries, read, setWith, THREE } from '../support/folders.ts';

test('a file that an editor saved meanwhile is not written over', async () => {
  const folder = setWith(THREE);
  const path = join(folder, 'HMPuzz.dat');
  const attempt = transact([path], async () => {
    const file = await readTextFile(path, {});
    writeFileSync(path, 'saved by an editor');
    return { changes: [edit(file, 'ours')] };
  });
  await expect(attempt).rejects.toThrow('changed by another program');
  expect(read(folder)).toBe('saved by an editor');
  expect(entries(folder)).toEqual(['HMPuzz.dat']);
});
