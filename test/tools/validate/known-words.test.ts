import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readKnownWords } from '../../../src/tools/validate/targets.ts';
import { folderWith, read, setWith } from '../../support/folders.ts';
import { hangman, problems } from '../../support/hangman.ts';

const wordsOf = (files, reading = {}) => readKnownWords(join(folderWith(files), 'quiz.csv'), reading);

test.each([
  ['CRLF and a byte-order mark', "\ufeffO'Brien\r\nCafé\r\nSpider-Man\r\n"],
  ['UTF-16', Buffer.from('\ufeffO’Brien\nCafe\u0301\nspider man', 'utf16le')],
  ['comments and blank lines', '# Our names\n\n OBRIEN # a teacher\ncafe\n\nspider\nman\n\x1a'],
  ['quotes and separators', '"obrien",\ncafe;spider\tman\n'],
])('a spelling.txt with %s gives the words as a puzzle has them', async (_, text) => {
  expect(await wordsOf({ 'spelling.txt': text })).toEqual(['OBRIEN', 'CAFE', 'SPIDER', 'MAN']);
});

test('its name matches in any case, --encoding applies to it, and it may be missing', async () => {
  const files = { 'Spelling.TXT': Buffer.from('Caf\xe9\n', 'latin1') };
  expect(await wordsOf(files, { encoding: 'windows-1252' })).toEqual(['CAFE']);
  expect(await wordsOf({})).toEqual([]);
});

const UNTIDY = 'west virgina,2\n';

test.each([
  ['is not UTF-8', 'spelling.txt', Buffer.from('owl\nCaf\xe9\n', 'latin1'), /spelling\.txt:2: .*--encoding/],
  ['is not text', 'spelling.txt', Buffer.from('PK\x03\x04\0\0'), /spelling\.txt is not a text file/],
  ['is a folder', 'spelling.txt/inside', Buffer.from('x'), /spelling\.txt: it is a folder/],
])('one that %s stops --spelling before --fix writes, and is otherwise never read', async (_, name, bytes, cause) => {
  const folder = setWith(UNTIDY, { [name]: bytes });
  expect(await hangman(folder, 'validate --spelling --fix')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(cause),
  });
  expect([read(folder), readFileSync(join(folder, name))]).toEqual([UNTIDY, bytes]);
  expect(await problems(folder)).toEqual([]);
  expect(await problems(folder, 'validate --spelling --ignore spelling')).toEqual([]);
});

test('standard input has no spelling.txt, not even the one in the current folder', async () => {
  const folder = folderWith({ 'spelling.txt': 'virgina\n', 'quiz.csv': UNTIDY });
  expect((await hangman(folder, 'validate --spelling -', UNTIDY)).stdout).toContain('[spelling]');
  expect(await problems(folder, 'validate --spelling quiz.csv')).toEqual([]);
});
