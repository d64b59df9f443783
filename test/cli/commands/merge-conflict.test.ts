import { expect, test } from 'vitest';
import { entries, read, setWith } from '../../support/folders.ts';
import { hangman, listed, problems } from '../../support/hangman.ts';

const conflict = (ours, theirs, ancestor = '') => `<<<<<<< HEAD\n${ours}${ancestor}=======\n${theirs}>>>>>>> topic\n`;
const MERGED = `"JAWS",4\n${conflict('"OWL",3\n', '"YAK",3\n')}"ROME",2\n${conflict('', '"EMU",3\n', '||||||| base\n"EEL",3\n')}`;

test('each conflict is one error, and --fix keeps both sides and a backup', async () => {
  const folder = setWith(MERGED);
  expect(await problems(folder, 'validate --strict')).toEqual([
    [2, 'merge-conflict'],
    [8, 'merge-conflict'],
  ]);
  expect(await hangman(folder, 'validate --fix')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/both sides.*HMPuzz\.dat\.bak/),
  });
  expect([await listed(folder), read(folder, 'HMPuzz.dat.bak')]).toEqual([
    ['JAWS', 'OWL', 'YAK', 'ROME', 'EMU'],
    MERGED,
  ]);
});

test.each([
  ['CRLF', conflict('OWL,3\n', 'YAK,3\n').replaceAll('\n', '\r\n')],
  ['a byte-order mark on one side', conflict('\ufeffOWL,3\n', 'YAK,3\n')],
  ['the cells that a spreadsheet adds', '"<<<<<<< HEAD",\nOWL,3\n"=======",\nYAK,3\n">>>>>>> b",\n'],
  ['only its last marker left', 'OWL,3\nYAK,3\n>>>>>>> b\n'],
  ['its middle marker deleted', '<<<<<<< a\nOWL,3\n||||||| base\nYAK,3\n>>>>>>> b\n'],
])('a conflict with %s loses no record', async (_, text) => {
  const folder = setWith(text);
  expect((await problems(folder)).map(([, code]) => code)).toEqual(['merge-conflict']);
  expect((await hangman(folder, 'validate --fix --strict')).exitCode).toBe(0);
  expect(await listed(folder)).toEqual(['OWL', 'YAK']);
});

test.each([
  'add kite 3',
  'edit 1 --clue 3',
  'remove --number 2',
  'import new.csv',
  'import new.csv --replace',
  'reset-last 1',
])('%s does not write to a file with a conflict', async (command) => {
  const last = conflict('1\n', '2\n');
  const folder = setWith(MERGED, { 'LastPuzz.dat': last, 'new.csv': 'kite,3\n' });
  expect(await hangman(folder, command)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('hangman validate'),
  });
  expect([read(folder), read(folder, 'LastPuzz.dat'), entries(folder).length]).toEqual([MERGED, last, 3]);
});

test('the other two files are merged too, and what is then left to choose is named', async () => {
  const folder = setWith('"OWL",3\n', {
    'HMClues.dat': conflict('3,"BIRD"\n', '3,"BEAST"\n'),
    'LastPuzz.dat': conflict('0\n', '1\n'),
  });
  expect((await hangman(folder, 'validate')).stdout).not.toContain('reset-last');
  expect(await problems(folder, 'validate --fix')).toEqual([
    [2, 'bad-clue-table'],
    [4, 'bad-last'],
  ]);
  expect((await hangman(folder, 'reset-last')).exitCode).toBe(0);
});

test('a conflict in the clue file is named as one by the commands that only read it', async () => {
  const { exitCode, stderr } = await hangman(
    setWith('A,3\n', { 'HMClues.dat': conflict('3,X\n', '4,Y\n') }),
    'list --json',
  );
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/^.*HMClues\.dat:1: .*\[merge-conflict\]\n$/)]);
});
