import { mkdirSync, realpathSync, renameSync, utimesSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { initSet } from '../../../src/tools/set/init.ts';
import { entries, folderWith } from '../../support/folders.ts';

vi.mock('node:fs', { spy: true });
vi.mock('node:path', async (original) => ({ ...(await original()), sep: '\\' }));

afterEach(() => vi.resetAllMocks());

const EPERM = Object.assign(new Error('not permitted'), { code: 'EPERM' });

test("Windows' passing refusal to make a lock or to replace a file is tried again", async () => {
  const folder = folderWith();
  vi.mocked(mkdirSync).mockThrowOnce(EPERM).mockThrowOnce(EPERM);
  vi.mocked(renameSync).mockThrowOnce(EPERM);
  await initSet(folder, true);
  expect(entries(folder)).toEqual(['HMClues.dat', 'HMPuzz.dat', 'LastPuzz.dat']);
});

test('a refusal that lasts is reported as one', async () => {
  const folder = folderWith();
  vi.mocked(mkdirSync).mockThrow(EPERM);
  await expect(initSet(folder, true)).rejects.toThrow('permission is denied');
});

test.each(['EPERM', 'EBUSY'])('a file that cannot be replaced (%s) is said to be open elsewhere', async (code) => {
  const folder = folderWith();
  vi.mocked(renameSync).mockThrow(Object.assign(new Error(code), { code, syscall: 'rename' }));
  await expect(initSet(folder, true)).rejects.toThrow(/HMPuzz\.dat: another program.* close it/);
  expect(entries(folder)).toEqual([]);
});

test.each([
  ['a share that refuses to set a date', () => vi.mocked(utimesSync).mockThrow(EPERM)],
  [
    'a drive that cannot give real paths',
    () => vi.spyOn(realpathSync, 'native').mockThrow(Object.assign(new Error(), { code: 'EISDIR' })),
  ],
])('a set can be written on %s, and no lock is left', async (_, breakCall) => {
  const folder = folderWith();
  const call = breakCall();
  await initSet(folder, true);
  expect(call).toHaveBeenCalled();
  expect(entries(folder)).toEqual(['HMClues.dat', 'HMPuzz.dat', 'LastPuzz.dat']);
});
