import { chmodSync, existsSync, lstatSync, readFileSync, statSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { entries, folderWith, manyRecords, nthPuzzle, read, setWith, THREE } from '../support/folders.ts';
import { BINARY, hangman, isolated, listed, POSIX, start } from '../support/hangman.ts';

const THIRTY = Array.from({ length: 30 }, (_, index) => `NEW ${nthPuzzle(index)}`);

async function expectThirtyAdded(folder) {
  const before = await listed(folder);
  const results = await Promise.all(THIRTY.map((puzzle) => hangman(folder, ['add', puzzle, '3'])));
  expect(results.map(({ stderr }) => stderr).join('')).toBe('');
  expect((await listed(folder)).sort()).toEqual([...before, ...THIRTY].sort());
}

/** Starts a large import and kills it as soon as a file with such a name appears. */
async function killImportAt(folder, name) {
  const child = start(folder, 'import in.csv');
  const watcher = watch(folder, (_, changed) => name.test(changed) && child.kill('SIGKILL'));
  await child;
  watcher.close();
}

test('30 parallel adds leave 30 new records', () => expectThirtyAdded(setWith(THREE)));

test("30 parallel adds leave 30 new records as the first change to the user's folder", () =>
  expectThirtyAdded(folderWith()));

test('30 parallel adds leave 30 new records when they meet the lock of a killed process', async () => {
  const folder = setWith(THREE, { 'in.csv': manyRecords(200_000) });
  await killImportAt(folder, /^\.hangman\.lock$/);
  expect(existsSync(join(folder, '.hangman.lock'))).toBe(true);
  await expectThirtyAdded(folder);
});

test.runIf(process.platform === 'linux')('an 80,000-row import is one write', async () => {
  const source = manyRecords(80_000);
  const folder = setWith(THREE, { 'in.csv': source });
  const touched = [];
  const watcher = watch(folder, (_, name) => touched.push(name));
  await hangman(folder, 'import in.csv');
  watcher.close();
  expect(touched.filter((name) => name === 'HMPuzz.dat')).toHaveLength(1);
  expect(read(folder) === THREE + source).toBe(true);
});

test('kill -9 as an import writes leaves the old file or the new one, and the next command works', async () => {
  const source = manyRecords(200_000);
  const folder = setWith(THREE, { 'in.csv': source });
  await killImportAt(folder, /^HMPuzz/);
  expect([THREE, THREE + source].includes(read(folder))).toBe(true);
  expect((await hangman(folder, 'add kite 3')).exitCode).toBe(0);
});

test.runIf(POSIX)('symbolic links, also to a file not yet there, and file modes survive', async () => {
  const folder = folderWith({ 'real/puzzles': THREE });
  chmodSync(join(folder, 'real/puzzles'), 0o640);
  symlinkSync('real/puzzles', join(folder, 'HMPuzz.dat'));
  symlinkSync('real/last', join(folder, 'LastPuzz.dat'));
  await hangman(folder, 'add kite 3');
  await hangman(folder, 'reset-last 2');
  expect([read(folder, 'real/puzzles'), read(folder, 'real/last')]).toEqual([`${THREE}"KITE",3\n`, '2\n']);
  expect(lstatSync(join(folder, 'HMPuzz.dat')).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, 'HMPuzz.dat')).mode & 0o777).toBe(0o640);
});

async function expectRefusal(folder, run, cause) {
  const snapshot = () =>
    entries(folder)
      .map((name) => (statSync(join(folder, name)).isFile() ? readFileSync(join(folder, name), 'latin1') : name))
      .join();
  const before = snapshot();
  const { exitCode, stderr } = await run();
  expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/^hangman: [^\n]+\n$/)]);
  expect(stderr).toContain(cause);
  expect(snapshot() === before).toBe(true);
}

test.runIf(POSIX)('a write that runs out of room part way changes nothing', () => {
  const folder = setWith(manyRecords(2000));
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, BINARY, 'add', 'kite', '3'];
  return expectRefusal(folder, () => execa('sh', limited, isolated(folder)), 'cannot write HMPuzz.dat');
});

test.each([
  ['HMPuzz.dat', 'add kite 3'],
  ['HMPuzz.dat', 'validate --fix'],
  ['HMPuzz.dat', 'import - --clue 3 --dry-run'],
  ['LastPuzz.dat', 'remove owl'],
])('a read-only %s stops "%s"', (name, args) => {
  const folder = setWith(THREE.toLowerCase(), { 'LastPuzz.dat': '2' });
  chmodSync(join(folder, name), 0o444);
  return expectRefusal(folder, () => hangman(folder, args, 'kite'), 'read-only');
});

const UNDECODABLE = Buffer.from('"OWL",3\nK\xe4se,3\n', 'latin1');

test.each([
  ["a folder in a file's place", () => ({ 'HMPuzz.dat/inside': '' }), 'add kite 3', 'is a folder'],
  ["a file in a folder's place", () => ({ set: '' }), 'init set', 'not a folder'],
  ['a spreadsheet', () => ({ 'HMPuzz.dat': THREE, 'a.xlsx': 'PK\x03\x04\x14\0\0\0' }), 'import a.xlsx', 'as CSV'],
  ['add to a file that does not decode', () => ({ 'HMPuzz.dat': UNDECODABLE }), 'add kite 3', 'HMPuzz.dat:2'],
  ['remove from a file that does not decode', () => ({ 'HMPuzz.dat': UNDECODABLE }), 'remove owl', 'HMPuzz.dat:2'],
  ['--fix of a file that does not decode', () => ({ 'HMPuzz.dat': UNDECODABLE }), 'validate --fix', 'HMPuzz.dat:2'],
  ['a file of too many bytes', () => ({ 'HMPuzz.dat': Buffer.alloc(2 ** 25 + 1, ',') }), 'validate', '32 MiB'],
  ['a file of too many lines', () => ({ 'HMPuzz.dat': '\n'.repeat(2_000_001) }), 'validate', '2,000,000 lines'],
  ['a write past the byte limit', () => ({ 'HMPuzz.dat': Buffer.alloc(2 ** 25, 'x') }), 'add kite 3', 'would be over'],
  ['a write past the line limit', () => ({ 'HMPuzz.dat': '\n'.repeat(2_000_000) }), 'add kite 3', 'would be over'],
])('%s gives one clear message and changes nothing', (_, files, args, cause) => {
  const folder = folderWith(files());
  return expectRefusal(folder, () => hangman(folder, args), cause);
});

test('input past the limit is refused before the pipe ends', async () => {
  const child = start(folderWith(), 'validate -');
  child.stdin.write(Buffer.alloc(2 ** 25 + 1, 'x'));
  expect(await child).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('32 MiB') });
});
