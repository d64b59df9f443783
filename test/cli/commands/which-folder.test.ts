import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { entries, folderWith, read, THREE } from '../../support/folders.ts';
import { hangman, POSIX, personalFolder } from '../../support/hangman.ts';

test.each(['add kite 3', 'edit 1 --clue 1', 'remove --number 1', 'reset-last', 'validate --strict'])(
  '%s does not fall back on the own folder if a set is below, and both options that it gives work',
  async (command) => {
    const folder = folderWith({ 'puzzles/HMPuzz.dat': THREE });
    const { exitCode, stderr } = await hangman(folder, command);
    expect([exitCode, read(folder, 'puzzles/HMPuzz.dat'), entries(folder)]).toEqual([2, THREE, ['puzzles']]);
    for (const data of ['puzzles', personalFolder(folder)]) {
      expect(stderr).toContain(data);
      expect((await hangman(folder, [...command.split(' '), '--data', data])).exitCode).toBe(0);
    }
  },
);

test.each(['list', 'play --no-save', 'init'])('%s goes on although a set is below', async (command) => {
  expect((await hangman(folderWith({ 'puzzles/HMPuzz.dat': THREE }), command)).exitCode).toBe(0);
});

test.runIf(POSIX)('the own folder is private, and a relative XDG_DATA_HOME is ignored', async () => {
  const folder = folderWith();
  await hangman(folder, ['add', 'tea cosy', '3'], '', { env: { XDG_DATA_HOME: 'relative' } });
  const own = personalFolder(folder);
  expect([existsSync(`${own}/HMPuzz.dat`), entries(folder)]).toEqual([true, ['home']]);
  expect([own, dirname(own)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o700]);
});
