import { expect, test } from 'vitest';
import { Refused } from '../../../src/core/errors.ts';
import { setIn } from '../../../src/tools/set/data-folder.ts';
import { editPuzzle } from '../../../src/tools/set/write-record.ts';
import { read, setWith } from '../../support/folders.ts';

test.each([
  ['a good record its clue', 'owl,3', { text: 'eel' }, '"EEL",3'],
  ['a good record its text', 'owl,3', { clue: 'place' }, '"OWL",2'],
  ['a bad text its clue', 'R2D2,5', { text: 'artoo' }, '"ARTOO",5'],
  ['a bad clue its text', 'owl,bird', { clue: '3' }, '"OWL",3'],
  ['a duplicate its text', 'cat,3', { clue: '5' }, '"CAT",5'],
])('edit leaves %s', async (_, before, typed, after) => {
  const folder = setWith(`cat,3\n${before}\n`);
  await editPuzzle(setIn(folder, {}), 2, typed);
  expect(read(folder)).toBe(`cat,3\n${after}\n`);
});

test.each([
  ['owl,3', 2, { text: 'R2D2' }, 'bad-character'],
  ['owl,3', 2, { text: 'cat' }, 'already puzzle 1'],
  ['owl,3', 1, { text: 'owl' }, 'already puzzle 2'],
  ['cat,9', 2, { clue: '3' }, 'already puzzle 1'],
  ['owl,3', 2, { clue: '9' }, 'not one of the clues'],
  ['owl,3', 3, { clue: '1' }, 'has 2 records'],
  ['PARIS, TEXAS,2', 2, { clue: '2' }, 'give --text too'],
  ['"OWL,3', 2, { text: 'owl' }, 'give --clue too'],
])('below cat,3 and %s, edit %i with %j is refused: %s', async (line, number, typed, cause) => {
  const folder = setWith(`cat,3\n${line}\n`);
  const error = await editPuzzle(setIn(folder, {}), number, typed).catch((thrown) => thrown);
  expect([error instanceof Refused, error.message]).toEqual([true, expect.stringContaining(cause)]);
  expect(read(folder)).toBe(`cat,3\n${line}\n`);
});

test('an edit that asks for the record as it is changes nothing, and does not claim to', async () => {
  const folder = setWith('owl,3\n');
  const { oldLine } = await editPuzzle(setIn(folder, {}), 1, { text: 'Owl' });
  expect([oldLine, read(folder)]).toEqual([undefined, 'owl,3\n']);
});
