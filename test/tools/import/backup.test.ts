import { chmodSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { entries, folderWith, manyRecords, nthPuzzle, read, setWith, THREE } from '../../support/folders.ts';
import { BINARY, hangman, isolated, listed, POSIX } from '../../support/hangman.ts';

const BACKUP = 'HMPuzz.dat.bak';
const KITE = { 'in.csv': '"KITE",3\n' };

test.each([
  ['a set with a repeated puzzle', `${THREE}"OWL",4\n`, ''],
  ['a set whose first puzzle is a heading word', '"WORD",3\n"CLUE",4\n', ''],
  ['a set in another folder', THREE, 'quiz'],
])('the printed command restores %s', async (_, puzzles, data) => {
  const folder = folderWith({ [join(data, 'HMPuzz.dat')]: puzzles, ...KITE });
  const { stdout } = await hangman(folder, `import in.csv --replace${data && ` --data ${data}`}`);
  expect(read(join(folder, data))).toBe(KITE['in.csv']);
  expect((await hangman(folder, /restore them: hangman (.*)/.exec(stdout)[1])).exitCode).toBe(0);
  expect([read(join(folder, data)), read(join(folder, data), BACKUP)]).toEqual([puzzles, KITE['in.csv']]);
});

test("the bundled puzzles of the user's own folder are kept too", async () => {
  const folder = folderWith(KITE);
  const before = await listed(folder);
  const { stdout } = await hangman(folder, 'import in.csv --replace');
  await hangman(folder, ['import', /kept in (.*)\. To restore/.exec(stdout)[1], '--replace']);
  expect(await listed(folder)).toEqual(before);
});

test.each([
  ['changes a clue', THREE.replace('3', '4'), '', true],
  ['only adds and moves puzzles', `kite,3\n${THREE}`, '', true],
  ['changes nothing', THREE, '', false],
  ['is a dry run', 'kite,3\n', ' --dry-run', false],
])('an import that %s', async (_, source, options, isKept) => {
  const folder = setWith(THREE, { 'in.csv': source });
  await hangman(folder, `import in.csv --replace${options}`);
  expect(entries(folder).includes(BACKUP)).toBe(isKept);
});

test.runIf(POSIX)('the backup has the bytes and the mode of the old file', async () => {
  const bytes = Buffer.from('\ufeffowl;3\r\n', 'utf16le');
  const folder = setWith(bytes, KITE);
  chmodSync(join(folder, 'HMPuzz.dat'), 0o600);
  await hangman(folder, 'import in.csv --replace');
  expect([readFileSync(join(folder, BACKUP)), statSync(join(folder, BACKUP)).mode & 0o777]).toEqual([bytes, 0o600]);
});

test.runIf(POSIX)('if the disk has no room for the backup, nothing changes', async () => {
  const folder = setWith(manyRecords(2000), { ...KITE, [BACKUP]: THREE });
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, BINARY, 'import', 'in.csv', '--replace'];
  expect(await execa('sh', limited, isolated(folder))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(BACKUP),
  });
  expect([read(folder), read(folder, BACKUP), entries(folder).length]).toEqual([manyRecords(2000), THREE, 3]);
});

test.runIf(POSIX).each([
  ['SIGTERM', KITE['in.csv']],
  ['SIGKILL', THREE],
])('%s after the first file leaves the backup', async (signal, puzzles) => {
  const folder = setWith(THREE, {
    ...KITE,
    'signal.cjs': `const fs = require('node:fs');
      const { renameSync } = fs;
      fs.renameSync = (from, to) => { renameSync(from, to); process.kill(process.pid, '${signal}'); };`,
  });
  await hangman(folder, 'import in.csv --replace', '', { env: { NODE_OPTIONS: '--require ./signal.cjs' } });
  expect([read(folder), read(folder, BACKUP)]).toEqual([puzzles, THREE]);
});

test.runIf(POSIX).each(['elsewhere/old', 'HMPuzz.dat'])(
  'a backup that is a link to %s loses nothing',
  async (target) => {
    const folder = setWith(THREE, { ...KITE, 'elsewhere/old': 'mine' });
    symlinkSync(target, join(folder, BACKUP));
    expect((await hangman(folder, 'import in.csv --replace')).exitCode).toBe(0);
    expect([read(folder), read(folder, BACKUP), read(folder, 'elsewhere/old')]).toEqual([
      KITE['in.csv'],
      THREE,
      'mine',
    ]);
  },
);

test('after a second replacement, the first set is still in a backup that restores it', async () => {
  const folder = setWith(`${THREE}"OWL",4\n`, { ...KITE, 'more.csv': '"FIG",3\n' });
  await hangman(folder, 'import in.csv --replace');
  await hangman(folder, 'import more.csv --replace');
  expect(read(folder, BACKUP)).toBe(KITE['in.csv']);
  await hangman(folder, `import ${BACKUP}.1 --replace`);
  expect(read(folder)).toBe(`${THREE}"OWL",4\n`);
});

test.runIf(process.platform === 'linux')(
  'if the report cannot be written, the message says that the set has changed',
  async () => {
    const folder = setWith(THREE, KITE);
    const command = ['-c', 'exec "$@" > /dev/full', 'sh', process.execPath, BINARY, 'import', 'in.csv', '--replace'];
    expect(await execa('sh', command, isolated(folder))).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('has been changed'),
    });
    expect(read(folder)).toBe(KITE['in.csv']);
  },
);

test('after parallel imports, the backup is the set that the last one replaced', async () => {
  const sources = Object.fromEntries(
    [0, 1, 2, 3, 4, 5].map((number) => [`${number}.csv`, `"${nthPuzzle(number)}",3\n`]),
  );
  const folder = setWith(THREE, sources);
  const reports = await Promise.all(Object.keys(sources).map((name) => hangman(folder, `import ${name} --replace`)));
  const last = reports[Object.values(sources).indexOf(read(folder))];
  expect(read(folder, BACKUP)).toBe(`"${/Removed: 1 \((.*)\)/.exec(last.stdout)[1]}",3\n`);
});
