import { fsyncSync, mkdirSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { onLongWait, tryLock } from '../../../src/tools/files/lock.ts';
import { readTextFile } from '../../../src/tools/files/text-file.ts';
import { runTransaction } from '../../../src/tools/files/transaction.ts';
import { setIn } from '../../../src/tools/set/data-folder.ts';
import { loadSet } from '../../../src/tools/set/load.ts';
import { entries, folderWith, manyRecords, read, setWith } from '../../support/folders.ts';
import { POSIX } from '../../support/hangman.ts';

vi.mock('node:fs', { spy: true });
const real = await vi.importActual('node:fs');

afterEach(() => {
  vi.useRealTimers();
  vi.resetAllMocks();
});

/** Adds the text to each file in one transaction, running `meanwhile` between the reading and the writing. */
function append(folder, names, text, meanwhile = () => {}) {
  const paths = names.map((name) => join(folder, name));
  return runTransaction(paths, async () => {
    const files = await Promise.all(paths.map((path) => readTextFile(path, {})));
    await meanwhile();
    return { changes: files.map((file) => ({ file, text: file.text + text })) };
  });
}

const aMoment = () => new Promise((resume) => setTimeout(resume, 5));
const dated = (path, seconds) => utimesSync(path, Date.now() / 1000 + seconds, Date.now() / 1000 + seconds);
const failure = (code) => Object.assign(new Error(code), { code });

test('if an editor saved the second of two files meanwhile, neither is written', async () => {
  const folder = folderWith({ one: '1', two: '2' });
  const attempt = append(folder, ['one', 'two'], 'x', () => writeFileSync(join(folder, 'two'), 'edited'));
  await expect(attempt).rejects.toThrow('changed by another program');
  expect(entries(folder).map((name) => read(folder, name))).toEqual(['1', 'edited']);
});

test('if the disk fills at the second of two files, the first is never touched', async () => {
  const folder = folderWith({ one: '1', two: '2' });
  vi.mocked(writeFileSync).mockImplementationOnce(real.writeFileSync).mockThrowOnce(failure('ENOSPC'));
  await expect(append(folder, ['one', 'two'], 'x')).rejects.toThrow('two: the disk is full');
  expect(renameSync).not.toHaveBeenCalled();
  expect(entries(folder)).toEqual(['one', 'two']);
});

test('if the last file cannot be replaced, those before it are put back', async () => {
  const folder = folderWith({ one: '1', two: '2' });
  vi.mocked(renameSync).mockImplementation((from, to) => {
    if (to.endsWith('two')) throw failure('EBUSY');
    real.renameSync(from, to);
  });
  await expect(append(folder, ['new', 'one', 'two'], 'x')).rejects.toThrow('two: it is in use');
  expect(entries(folder).map((name) => read(folder, name))).toEqual(['1', '2']);
});

test.runIf(POSIX)(
  'writers lose nothing through links to a file, to its folder, and to a file not yet there',
  async () => {
    const folder = folderWith({ 'real/deep/keep': '', 'other/keep': '' });
    symlinkSync('../real/file', join(folder, 'other/link'));
    symlinkSync('real/deep', join(folder, 'deep'));
    symlinkSync('real', join(folder, 'alias'));
    symlinkSync('deep/../file', join(folder, 'roundabout'));
    const ways = ['other/link', 'alias/file', 'roundabout', 'real/file'];
    await Promise.all(ways.map((way, index) => append(folder, [way], index, aMoment)));
    expect([...read(folder, 'real/file')].sort().join('')).toBe('0123');
  },
);

test.runIf(POSIX)('two sets that link to each other do not wait for each other', async () => {
  const folder = folderWith({ 'a/one': '', 'b/two': '' });
  symlinkSync('../b/two', join(folder, 'a/two'));
  symlinkSync('../a/one', join(folder, 'b/one'));
  await Promise.all([append(folder, ['a/one', 'a/two'], 'x'), append(folder, ['b/two', 'b/one'], 'x')]);
  expect([read(folder, 'a/one'), read(folder, 'b/two')]).toEqual(['xx', 'xx']);
});

test.each([
  ['is dated an hour ahead', 3600, (lock) => mkdirSync(lock)],
  ['is stale and holds a file', -60, (lock) => mkdirSync(join(lock, 'inside'), { recursive: true })],
  ['is stale and is a file', -60, (lock) => writeFileSync(lock, '')],
])('a lock that %s is taken over, and so is such a guard', async (_, seconds, make) => {
  const folder = folderWith({ one: '1' });
  for (const name of ['.hangman.lock', '.hangman.lock-guard']) {
    make(join(folder, name));
    dated(join(folder, name), seconds);
  }
  await append(folder, ['one'], 'x');
  expect(entries(folder).map((name) => read(folder, name))).toEqual(['1x']);
});

test('a stale lock is left alone if another process replaces it before the guard is taken', () => {
  const folder = folderWith({ '.hangman.tmp-theirs': '' });
  const lock = join(folder, '.hangman.lock');
  mkdirSync(lock);
  dated(lock, -60);
  vi.mocked(mkdirSync).mockImplementation((path) => {
    if (path.endsWith('-guard')) dated(lock, 0);
    real.mkdirSync(path);
  });
  expect(tryLock(folder)).toBeUndefined();
  expect(mkdirSync).toHaveBeenCalledWith(`${lock}-guard`, expect.anything());
  expect(entries(folder)).toEqual(['.hangman.lock', '.hangman.tmp-theirs']);
});

test('every new file is written and synced to the disk before the first one is renamed', async () => {
  const folder = folderWith({ one: '1', two: '2' });
  const steps = [];
  vi.mocked(fsyncSync).mockImplementation((descriptor) => steps.push(`sync ${real.fstatSync(descriptor).size} bytes`));
  vi.mocked(renameSync).mockImplementation((from, to) => {
    steps.push('rename');
    real.renameSync(from, to);
  });
  await append(folder, ['one', 'two'], 'x');
  expect(steps).toEqual(['sync 2 bytes', 'sync 2 bytes', 'rename', 'rename']);
});

test('a stale lock that cannot be removed is named', async () => {
  const folder = folderWith({ '.hangman.lock/inside': '' });
  dated(join(folder, '.hangman.lock'), -60);
  vi.mocked(rmSync).mockThrowOnce(failure('EACCES'));
  await expect(append(folder, ['one'], 'x')).rejects.toThrow(`delete ${join(folder, '.hangman.lock')} and`);
});

test('a live lock is waited for, with one announcement, and given up on after two minutes', async () => {
  vi.useFakeTimers();
  const folder = folderWith();
  const announce = vi.fn();
  onLongWait(announce);
  const lock = tryLock(folder);
  const refusal = expect(append(folder, ['one'], 'x')).rejects.toThrow('is still locked');
  await vi.advanceTimersByTimeAsync(900);
  expect(announce).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(120_000);
  await refusal;
  expect([announce.mock.calls, lock.isHeld()]).toEqual([[[folder]], true]);
});

test('a lock stays fresh while a long file is read', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  const folder = setWith(manyRecords(50_000));
  const started = Date.now();
  // Each turn of the event loop takes two seconds, so time passes only if the reader lets the loop turn.
  const tick = () => {
    vi.advanceTimersByTime(2000);
    turn = setImmediate(tick);
  };
  let turn = setImmediate(tick);
  await append(folder, ['HMPuzz.dat'], 'x', async () => {
    await loadSet(setIn(folder, {}));
    clearImmediate(turn);
    expect(Date.now() - started).toBeGreaterThan(5000);
    expect([tryLock(folder), tryLock(folder)]).toEqual([undefined, undefined]);
  });
  expect(read(folder).endsWith('x')).toBe(true);
});

test('a process that lost its lock while suspended neither writes nor frees its successor', async () => {
  const folder = folderWith({ one: '1' });
  const attempt = append(folder, ['one'], 'x', async () => {
    await aMoment();
    dated(join(folder, '.hangman.lock'), -60);
    onTestFinished((tryLock(folder) ?? tryLock(folder)).release);
  });
  await expect(attempt).rejects.toThrow('not written; try again');
  expect([read(folder, 'one'), entries(folder)]).toEqual(['1', ['.hangman.lock', 'one']]);
});
