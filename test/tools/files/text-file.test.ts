import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { addPuzzle } from '../../../src/tools/set/add.ts';
import { setIn } from '../../../src/tools/set/data-folder.ts';
import { listPuzzles } from '../../../src/tools/set/list.ts';
import { removePuzzles } from '../../../src/tools/set/remove.ts';
import { resetLast } from '../../../src/tools/set/reset-last.ts';
import { setTarget } from '../../../src/tools/validate/targets.ts';
import { validate } from '../../../src/tools/validate/validate.ts';
import { folderWith, read, setWith } from '../../support/folders.ts';

const latin1 = (text) => Buffer.from(text, 'latin1');
const fix = (set) => validate([setTarget(set)], { fix: true });

function savedAs(encoding, nodeName) {
  const files = { 'HMPuzz.dat': 'OWL,3\nKäse,3\nCAT,3\n', 'HMClues.dat': '3,Vögel\n', 'LastPuzz.dat': '0\n' };
  const saved = Object.entries(files).map(([name, text]) => [name, Buffer.from(text, nodeName)]);
  return setIn(folderWith(Object.fromEntries(saved)), { encoding });
}

const ENCODINGS = [
  ['utf-16le', 'utf16le'],
  ['windows-1252', 'latin1'],
];

test.each(ENCODINGS)(
  'a set in %s still opens, and moves on, as its files become UTF-8 one by one',
  async (...names) => {
    const set = savedAs(...names);
    await addPuzzle(set, 'kite', '3');
    await resetLast(set, 3);
    await addPuzzle(set, 'eel', '3');
    const { puzzles, next } = await listPuzzles(set);
    expect([puzzles.map(({ clue }) => clue), next]).toEqual([Array(4).fill('Vögel'), 4]);
    expect(read(set.folder)).toBe('OWL,3\nKäse,3\nCAT,3\n"KITE",3\n"EEL",3\n');
  },
);

test.each(ENCODINGS)('after --fix, a set in %s needs no --encoding', async (...names) => {
  const set = savedAs(...names);
  await fix(set);
  const { problems } = await validate([setTarget(setIn(set.folder, {}))], { strict: true });
  expect(problems).toMatchObject([{ message: expect.stringContaining('"Käse" contains "ä"') }]);
});

test.each([
  ['another line', Buffer.from('1,Vögel\n')],
  ['a byte-order mark', Buffer.from('\ufeff1,Birds\n')],
])('a Windows-1252 line in a file that %s shows to be UTF-8 is named, and never converted', async (_, top) => {
  const clues = Buffer.concat([top, latin1('3,Käse\n')]);
  const folder = setWith('OWL,3\n', { 'HMClues.dat': clues });
  const { problems } = await validate([setTarget(setIn(folder, {}))], {});
  expect(problems).toMatchObject([
    { line: 2, code: 'bad-encoding', message: expect.not.stringContaining('--encoding') },
  ]);
  const set = setIn(folder, { encoding: 'windows-1252' });
  await expect(fix(set)).rejects.toThrow(/HMClues\.dat:2: .*type the line again/);
  expect(readFileSync(set.clues)).toEqual(clues);
});

test('a file that is wrongly said to be UTF-16 is not rewritten', async () => {
  const set = setIn(setWith(latin1('Käse,3\r\n')), { encoding: 'utf-16le' });
  await expect(addPuzzle(set, 'kite', '3')).rejects.toThrow('is not utf-16le text');
});

test('lines that do not decode can be removed, but only all at once', async () => {
  const set = setIn(setWith(latin1('Käse,3\nOWL,3\nBär,3\n')), {});
  await expect(removePuzzles(set, { numbers: [1] })).rejects.toThrow('HMPuzz.dat:3');
  await removePuzzles(set, { numbers: [1, 3] });
  expect(read(set.folder)).toBe('OWL,3\n');
});
