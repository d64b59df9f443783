import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSource } from '../../../src/tools/files/text-file.ts';
import { setIn } from '../../../src/tools/set/data-folder.ts';
import { resetLast } from '../../../src/tools/set/dealing.ts';
import { listPuzzles } from '../../../src/tools/set/list.ts';
import { removePuzzles } from '../../../src/tools/set/remove.ts';
import { addPuzzle } from '../../../src/tools/set/write-record.ts';
import { setTarget, sourceTargets } from '../../../src/tools/validate/targets.ts';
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

test.each(ENCODINGS)('a set in %s keeps its place, which is saved as UTF-8', async (...names) => {
  const set = savedAs(...names);
  await resetLast(set, 1);
  const { puzzles, next, warnings } = await listPuzzles(set);
  expect([puzzles.map(({ clue }) => clue), next]).toEqual([['Vögel', 'Vögel'], 3]);
  expect(warnings).toEqual([expect.stringContaining('HMPuzz.dat:2')]);
});

test.each(ENCODINGS)(
  'a set that is only partly in %s is not misread, and the advice converts the rest',
  async (...names) => {
    const set = savedAs(...names);
    await addPuzzle(set, 'kite', '3');
    await expect(addPuzzle(set, 'eel', '3')).rejects.toThrow(
      /HMPuzz\.dat is already UTF-8.*validate --fix FILE --encoding/,
    );
    for (const path of [set.clues, set.last]) await validate(sourceTargets([path], set.reading), { fix: true });
    const { puzzles } = await listPuzzles(setIn(set.folder, {}));
    expect(puzzles.map(({ clue }) => clue)).toEqual(Array(3).fill('Vögel'));
    expect(read(set.folder)).toBe('OWL,3\nKäse,3\nCAT,3\n"KITE",3\n');
  },
);

test.each([
  ['ASCII', 'owl', 'windows-1252'],
  ['UTF-8 with a byte-order mark', '\ufeffKäse', 'windows-1252'],
  ['UTF-8', 'Käse', 'UTF8'],
])('--encoding that changes nothing is allowed for %s', async (_, text, encoding) => {
  const file = await readSource(join(folderWith({ 'a.txt': text }), 'a.txt'), { encoding });
  expect(file).toMatchObject({ text: text.replace('\ufeff', ''), encoding: undefined });
});

test.each([
  ['Käse\n', 'windows-1252'],
  ['owl\n', 'utf-16le'],
])('--encoding that would misread the UTF-8 text %j is refused', async (text, encoding) => {
  await expect(readSource(join(folderWith({ 'a.txt': text }), 'a.txt'), { encoding })).rejects.toThrow('already UTF-8');
});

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
    { line: 2, code: 'bad-encoding', message: expect.stringContaining('type the line again') },
  ]);
  const set = setIn(folder, { encoding: 'windows-1252' });
  await expect(fix(set)).rejects.toThrow(/HMClues\.dat:\d: .*type .*line.* again/);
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
