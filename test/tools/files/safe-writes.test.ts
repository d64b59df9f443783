import { once } from 'node:events';
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, utimesSync, watch } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { tryLock } from '../../../src/tools/files/lock.ts';
import { asNewFile, entries, folderWith, manyRecords, read, setWith, THREE } from '../../support/folders.ts';
import { BINARY, hangman, isolated, POSIX, start } from '../../support/hangman.ts';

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

/** Has the process send itself a signal as soon as it has replaced its first file. */
function signalledMidway(signal) {
  const folder = setWith(THREE, {
    'LastPuzz.dat': '2\n',
    'signal.cjs': `const fs = require('node:fs');
      const { renameSync } = fs;
      fs.renameSync = (from, to) => { renameSync(from, to); process.kill(process.pid, '${signal}'); };`,
  });
  return { folder, run: hangman(folder, 'remove owl', '', { env: { NODE_OPTIONS: '--require ./signal.cjs' } }) };
}

const WITHOUT_OWL = THREE.replace('"OWL",3\n', '');

test.runIf(POSIX).each(['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2', 'SIGALRM'])(
  '%s between two files does not cut a change in half',
  async (signal) => {
    const { folder, run } = signalledMidway(signal);
    await run;
    expect([read(folder), read(folder, 'LastPuzz.dat')]).toEqual([WITHOUT_OWL, '1\n']);
    expect(entries(folder)).toEqual(['HMPuzz.dat', 'LastPuzz.dat', 'signal.cjs']);
  },
);

test.runIf(POSIX)('kill -9 between two files leaves both whole, and the next command clears up', async () => {
  const { folder, run } = signalledMidway('SIGKILL');
  await run;
  expect([read(folder), read(folder, 'LastPuzz.dat')]).toEqual([WITHOUT_OWL, '2\n']);
  expect(entries(folder).slice(0, 2)).toEqual(['.hangman.lock', expect.stringMatching(/^\.hangman\.tmp-/)]);
  utimesSync(join(folder, '.hangman.lock'), 0, 0);
  expect((await hangman(folder, 'add kite 3')).exitCode).toBe(0);
  expect(entries(folder)).toEqual(['HMPuzz.dat', 'LastPuzz.dat', 'signal.cjs']);
});

test.runIf(POSIX).each([
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('a wait is announced in a pipe, and %s then exits %i and frees the locks already taken', async (signal, code) => {
  const folder = folderWith({ 'a/HMClues.dat': '', 'b/HMPuzz.dat': THREE });
  symlinkSync('../b/HMPuzz.dat', join(folder, 'a/HMPuzz.dat'));
  onTestFinished(tryLock(join(folder, 'b')).release);
  const child = start(folder, 'add kite 3 --data a');
  await once(child.stderr, 'data');
  expect(entries(join(folder, 'a'))).toContain('.hangman.lock');
  child.kill(signal);
  const stderr = `hangman: waiting for another hangman command to finish in ${join(folder, 'b')}\n`;
  expect(await child).toMatchObject({ exitCode: code, stderr });
  expect(entries(join(folder, 'a'))).toEqual(['HMClues.dat', 'HMPuzz.dat']);
});

test.runIf(POSIX)('symbolic links, also to a file not yet there, and file modes survive', async () => {
  const folder = folderWith({ 'real/puzzles': THREE });
  chmodSync(join(folder, 'real/puzzles'), 0o640);
  symlinkSync('real/puzzles', join(folder, 'HMPuzz.dat'));
  symlinkSync('real/last', join(folder, 'LastPuzz.dat'));
  await hangman(folder, 'add kite 3');
  await hangman(folder, 'reset-last 2');
  expect([read(folder, 'real/puzzles'), read(folder, 'real/last')]).toEqual([`${THREE}"KITE",3\n`, asNewFile('2\n')]);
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
  [
    'a spreadsheet',
    () => ({ 'HMPuzz.dat': THREE, 'a.xlsx': 'PK\x03\x04\x14\0\0\0' }),
    'add kite 3 --data a.xlsx',
    'as CSV',
  ],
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
