import { join, sep } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { asNewFile, folderWith, read, setWith, THREE } from '../../support/folders.ts';
import { BINARY, hangman, isolated, POSIX } from '../../support/hangman.ts';

/** Validates, then pastes every command advised into one shell. Returns the problems. */
async function followAdvice(folder, operands = [], env = {}) {
  const { problems } = JSON.parse((await hangman(folder, ['validate', '--json', ...operands], '', { env })).stdout);
  const commands = [...new Set(problems.map(({ message }) => /: (hangman .*)/.exec(message)[1]))];
  const script = ['hangman() { "$NODE" "$BINARY" "$@" || [ "$1 $?" = "validate 1" ]; }', ...commands].join('\n');
  await execa('sh', ['-ec', script], isolated(folder, { env: { NODE: process.execPath, BINARY }, reject: true }));
  return problems;
}

test.runIf(POSIX)('the warning of a duplicate gives a command that removes it, and no other record', async () => {
  const folder = setWith('"OWL",3\n\n"OWL",3\n"CAT",3\nowl,3\n"EEL",3\n');
  expect(await followAdvice(folder)).toMatchObject([
    { line: 3, number: 2 },
    { line: 5, number: 4 },
  ]);
  expect(read(folder)).toBe('"OWL",3\n\n"CAT",3\n"EEL",3\n');
});

test.runIf(POSIX)('the edit advised mends each kind of slip', async () => {
  const folder = setWith('puzzle,clue\n\nSpider-Man,5\nowl,thing\n2,Rome\n"CAT,3\nEEL;3\nCafé,place\n');
  await followAdvice(folder);
  expect(read(folder)).toBe('puzzle,clue\n\n"SPIDER MAN",5\n"OWL",3\n"ROME",2\n"CAT",3\n"EEL",3\n"CAFE",2\n');
});

test.runIf(POSIX).each([
  ['a file with an awkward name', `it's "$HOME" & co.csv`, (name) => [[name]]],
  ['a file named like an option', '-x.csv', (name) => [['--', name]]],
  ['a folder', 'my set/HMPuzz.dat', () => [['my set']]],
  ['a set named by HANGMAN_DATA', 'b/HMPuzz.dat', () => [[], { HANGMAN_DATA: 'b' }]],
])('the command advised for %s acts on that very file', async (_, name, naming) => {
  const folder = folderWith({ 'HMPuzz.dat': THREE, [name]: 'A,1\nA,1\n' });
  await followAdvice(folder, ...naming(name));
  expect([read(folder), read(folder, name)]).toEqual([THREE, 'A,1\n']);
});

test.runIf(POSIX)(
  'the advice for a title, a place and the form converts the set first, and then names it',
  async () => {
    const puzzles = Buffer.from('My puzzles\nowl,3\n', 'utf16le');
    const folder = folderWith({ 'b/HMPuzz.dat': puzzles, 'b/LastPuzz.dat': 'x' });
    await followAdvice(folder, ['b', '--strict', '--encoding', 'utf-16le']);
    expect(read(folder, 'b/HMPuzz.dat')).toBe('My puzzles\n"OWL",3\n');
    await followAdvice(folder, ['b', '--strict']);
    expect([read(folder, 'b/HMPuzz.dat'), read(folder, 'b/LastPuzz.dat')]).toEqual(['"OWL",3\n', asNewFile('0\n')]);
  },
);

test.runIf(POSIX)('no remove that is advised hits a good record, whatever was removed before it', async () => {
  const folder = setWith('My puzzles\nA\t1\na\t1\n"Word"\t"Clue"\t\nWORD\t3\nB\t1\n');
  await followAdvice(folder);
  expect(read(folder)).toBe('A\t1\nWORD\t3\nB\t1\n');
});

test('a part that only a person can supply is left blank, and is refused if it stays so', async () => {
  const folder = setWith(`${THREE}R2D2,5\n`);
  expect((await hangman(folder, 'validate')).stdout).toContain('fill in and run: hangman edit 4 --text ... [');
  expect((await hangman(folder, 'edit 4 --text ...')).exitCode).toBe(1);
});

test('a report whose remove would renumber its other commands says so', async () => {
  expect((await hangman(setWith('A,1\nA,1\nB,thing\n'), 'validate')).stdout).toContain('edit before any remove');
});

test('no command is advised for standard input, and a problem of no record has no number', async () => {
  expect((await hangman(folderWith(), 'validate -', 'A,1\nA,1\nB,thing\n')).stdout).not.toContain('hangman');
  const { stdout } = await hangman(setWith(THREE, { 'HMClues.dat': 'x' }), 'validate HMClues.dat --json');
  expect(JSON.parse(stdout).problems).toMatchObject([{ line: 1, number: null }]);
});

const annotatedFile = async (cwd, path, env) =>
  /^::error file=(.*?),/.exec((await hangman(cwd, ['validate', '--format', 'github', path], 'A,9', { env })).stdout)[1];

test('an annotation has a relative path with forward slashes, however the path was typed', async () => {
  const folder = folderWith({ 'data/HMPuzz.dat': 'A,9' });
  for (const path of [`.${sep}data${sep}HMPuzz.dat`, './data/', 'data/../data//HMPuzz.dat', join(folder, 'data')]) {
    expect(await annotatedFile(folder, path)).toBe('data/HMPuzz.dat');
  }
  expect(await annotatedFile(folder, '-')).toBe('<stdin>');
});

test("an annotation's path starts at the top of the repository, or else of the workspace", async () => {
  const folder = folderWith({ 'clone/.git/HEAD': '', 'clone/data/HMPuzz.dat': 'A,9', 'sets/a/HMPuzz.dat': 'A,9' });
  const env = { GITHUB_WORKSPACE: folder };
  expect(await annotatedFile(join(folder, 'clone/data'), '.', env)).toBe('data/HMPuzz.dat');
  expect(await annotatedFile(folder, 'clone/data', env)).toBe('data/HMPuzz.dat');
  expect(await annotatedFile(join(folder, 'sets'), 'a', env)).toBe('sets/a/HMPuzz.dat');
});

test.runIf(POSIX)('a repeat with another clue is removed by its number, and only while that number holds', async () => {
  const folder = setWith('"OWL",3\n"OWL",4\n"YAK",3\n"YAK",4\n"EMU",3\n');
  const [{ message }] = await followAdvice(folder);
  expect(message).toMatch(/another clue.*remove --number 2$/);
  await followAdvice(folder);
  expect(read(folder)).toBe('"OWL",3\n"YAK",3\n"EMU",3\n');
});
