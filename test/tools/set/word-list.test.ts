import { expect, test } from 'vitest';
import { isWordList } from '../../../src/tools/set/word-list.ts';
import { folderWith, read } from '../../support/folders.ts';
import { hangman } from '../../support/hangman.ts';

test.each([
  'owl\nyak\n',
  'Week 3\n\n1. owl\n2. yak\n',
  'word,hint\nowl,Hoots\nyak,Has 4 legs\n',
  'word,topic,hint\nowl,Birds,Hoots\nRome,place,Capital\nyak,Beasts,Grunts\n',
  'the\t23135\nof\t13151\n',
  'owl, yak, emu\n',
  'owl,3,Hoots\nrome,2,A city\n',
  'number,puzzle,clue\n1,JAWS,TITLE\n2,ROME,PLACE\n',
  'word,points\nPsycho,1\nLima,5\n',
  '1,owl\n2,yak\n3,emu\n',
  '["owl","yak","emu"]',
  '{\n "Birds": [\n  "owl"\n ]\n}\n',
])('%j is a word list', async (text) => {
  expect(await isWordList({ path: 'words.txt', text })).toBe(true);
  expect(await isWordList({ path: 'quiz/hmpuzz.dat', text })).toBe(false);
});

test.each([
  '',
  '"OWL"\n',
  'owl\nyak\nemu,3\n',
  'owl,9\nyak,0\n',
  'owl,3.00E+00\nyak,2.00E+00\n',
  'owl,thing\nrome,place\n',
  '3,owl\n2,rome\n',
  'owl|3\nrome|2\n',
  '"OWL,3\n"ROME,2\n',
])('%j is a puzzle file, however bad', async (text) => {
  expect(await isWordList({ path: 'quiz.csv', text })).toBe(false);
});

const WORDS = 'Birds\n\nowl\nx-ray tetra\nemu\n';

test.each(['text', 'github'])('as %s, a word list is one error, which points to list', async (format) => {
  const folder = folderWith({ 'my words.txt': WORDS });
  const { exitCode, stdout } = await hangman(folder, ['validate', '--strict', '--format', format, 'my words.txt']);
  expect(exitCode).toBe(1);
  expect(stdout.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/word list.*: hangman list "my words.txt"/),
    'Checked my words.txt: 4 records, 1 error, 0 warnings.',
  ]);
});

test('the JSON keeps every error of every line, and its only advice is list', async () => {
  const { exitCode, stdout } = await hangman(folderWith({ 'words.txt': WORDS }), 'validate --json words.txt');
  const { valid, records, problems } = JSON.parse(stdout);
  expect([exitCode, valid, records]).toEqual([1, false, 4]);
  expect(problems.map(({ line, number, code }) => [line, number, code])).toEqual([
    [null, null, 'missing-clue'],
    [1, 1, 'missing-clue'],
    [3, 2, 'missing-clue'],
    [4, 3, 'bad-character'],
    [4, 3, 'missing-clue'],
    [5, 4, 'missing-clue'],
  ]);
  expect(stdout.match(/hangman \w+/g)).toEqual(['hangman list']);
});

test('--fix leaves a word list as it is', async () => {
  const folder = folderWith({ 'words.txt': WORDS });
  expect((await hangman(folder, 'validate --fix words.txt')).exitCode).toBe(1);
  expect(read(folder, 'words.txt')).toBe(WORDS);
});

test('a list whose numbers look like clue codes gets no advice to edit or remove', async () => {
  const folder = folderWith({ 'words.csv': 'word,level\nowl,1\nowl,1\nvirgina,2\nx-ray,7\n' });
  const { stdout } = await hangman(folder, 'validate --json --strict --spelling words.csv');
  expect(stdout.match(/hangman \w+/g)).toEqual(['hangman list']);
});

test.each(['add yak thing', 'edit 1 --text yak --clue thing', 'import more.txt --clue thing'])(
  '%s writes no record into a word list',
  async (command) => {
    const folder = folderWith({ 'words.txt': WORDS, 'more.txt': 'yak\ngnu\n' });
    const { exitCode, stderr } = await hangman(folder, `${command} --data words.txt`);
    expect([exitCode, read(folder, 'words.txt')]).toEqual([2, WORDS]);
    expect(stderr).toContain('words.txt looks like a word list');
  },
);
