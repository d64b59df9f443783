// Only root can run a command as somebody else.
import { chmodSync, chownSync, cpSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { entries, folderWith, read, THREE } from '../../support/folders.ts';
import { BINARY, hangman } from '../../support/hangman.ts';

const [OWNER, WRITER, TEAM] = [61001, 61002, 61003];

/** A set that anyone may write in, and a way to run the command there as a user with no account and no HOME. */
function sharedSet(files, groups = []) {
  const folder = folderWith({
    ...files,
    'become.cjs': `process.setgroups([${groups}]); process.setgid(${WRITER}); process.setuid(${WRITER});`,
  });
  chmodSync(folder, 0o777);
  // The checkout may be in a home that others cannot enter.
  cpSync(dirname(BINARY), join(folder, 'dist'), { recursive: true, filter: (path) => !/\.bin$/.test(path) });
  const options = { cwd: folder, env: {}, extendEnv: false, reject: false, input: '' };
  const run = (args) =>
    execa(process.execPath, ['-r', './become.cjs', 'dist/hangman.cjs', ...args.split(' ')], options);
  return { folder, run };
}

function give(path, uid, gid, mode) {
  chownSync(path, uid, gid);
  chmodSync(path, mode);
}

describe.runIf(process.getuid?.() === 0)('as another user', () => {
  test('with no HOME and no account, only what needs the own folder is refused', async () => {
    const { run } = sharedSet({ 'set/HMPuzz.dat': THREE });
    expect(await run('validate set')).toMatchObject({ exitCode: 0, stderr: '' });
    expect(await run('play --answer owl')).toMatchObject({ exitCode: 0, stderr: '' });
    expect(await run('add owl 3')).toMatchObject({ exitCode: 2, stderr: expect.stringMatching(/add --data set$/) });
    expect(await sharedSet({}).run('add owl 3')).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/^hangman: .*set HOME.*$/),
    });
  });

  test("a member of a file's group keeps its group and mode, and root its owner too", async () => {
    const { folder, run } = sharedSet({ 'HMPuzz.dat': THREE }, [TEAM]);
    const path = join(folder, 'HMPuzz.dat');
    give(path, OWNER, TEAM, 0o660);
    await hangman(folder, 'add kite 3');
    expect(statSync(path)).toMatchObject({ uid: OWNER, gid: TEAM, mode: 0o100660 });
    expect((await run('add yak 3')).exitCode).toBe(0);
    expect(statSync(path)).toMatchObject({ uid: WRITER, gid: TEAM, mode: 0o100660 });
  });

  test.each([
    [0o640, 2],
    [0o644, 0],
  ])('a group that cannot be kept stops a write only if it has rights of its own (%#)', async (mode, exitCode) => {
    const { folder, run } = sharedSet({ 'HMPuzz.dat': THREE });
    give(join(folder, 'HMPuzz.dat'), WRITER, TEAM, mode);
    expect((await run('add yak 3')).exitCode).toBe(exitCode);
    expect(read(folder).includes('YAK')).toBe(exitCode === 0);
  });

  test("remove changes neither file if LastPuzz.dat is another's, in a sticky folder", async () => {
    const { folder, run } = sharedSet({ 'HMPuzz.dat': THREE, 'LastPuzz.dat': '2\n' });
    chmodSync(folder, 0o1777);
    give(join(folder, 'HMPuzz.dat'), WRITER, WRITER, 0o644);
    give(join(folder, 'LastPuzz.dat'), OWNER, OWNER, 0o666);
    expect(await run('remove owl')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('LastPuzz.dat') });
    expect([read(folder), read(folder, 'LastPuzz.dat')]).toEqual([THREE, '2\n']);
    expect(entries(folder).filter((name) => name.startsWith('.'))).toEqual([]);
  });

  test('a link into a read-only folder stops only a change to that file', async () => {
    const { folder, run } = sharedSet({ 'theirs/HMPuzz.dat': THREE });
    chmodSync(join(folder, 'theirs/HMPuzz.dat'), 0o666);
    symlinkSync('theirs/HMPuzz.dat', join(folder, 'HMPuzz.dat'));
    expect((await run('reset-last 2')).exitCode).toBe(0);
    expect(await run('add yak 3')).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('permission') });
  });
});
