import { chmodSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entries, folderWith, manyRecords, read, setWith, THREE } from '../../support/folders.ts';
import { events, hangman, jsonLines, personalFolder } from '../../support/hangman.ts';

const numbers = (replies) => replies.filter(({ event }) => event === 'start').map(({ board }) => board.number);

test('each game takes the next puzzle, saves it, and goes round', async () => {
  const folder = setWith(THREE, { 'LastPuzz.dat': ' 1 \r\n' });
  expect(numbers(await events(folder, 'play', 'new\nnew\n'))).toEqual([2, 3, 1]);
  expect(read(folder, 'LastPuzz.dat')).toBe('1\r\n');
  expect(entries(folder)).toEqual(['HMPuzz.dat', 'LastPuzz.dat']);
});

test('one record plays again and again', async () => {
  expect(numbers(await events(setWith('"OWL",3\n'), 'play', 'new\n'.repeat(3)))).toEqual([1, 1, 1, 1]);
});

test('a number past the end plays puzzle 1', async () => {
  expect(numbers(await events(setWith(THREE, { 'LastPuzz.dat': ' 9 ' }), 'play'))).toEqual([1]);
});

test.each([
  ['--no-save', [2, 3]],
  ['--expect win', [2, 3]],
  ['--puzzle 3', [3, 1]],
])('%s saves nothing', async (option, played) => {
  const folder = setWith(THREE, { 'LastPuzz.dat': '1' });
  expect(numbers(await events(folder, `play ${option}`, 'new\n'))).toEqual(played);
  expect(read(folder, 'LastPuzz.dat')).toBe('1');
});

test('bad records keep their numbers, and are passed over with a few warnings, once, that show no text', async () => {
  const { stdout, stderr } = await hangman(
    setWith(`${'"SECRET-WORD",3\n'.repeat(5)}"OWL",3\n`),
    'play --json',
    'new\n',
  );
  expect(numbers(jsonLines(stdout))).toEqual([6, 6]);
  expect(stderr).toMatch(/^.*HMPuzz\.dat:1: .*\[bad-character\]\n.*\n.*\n.*2 more bad records.*\n$/);
  expect(stderr).not.toContain('SECRET');
});

test.each([
  ['garbled', (path) => folderWith({ 'HMPuzz.dat': THREE, [path]: 'two' })],
  ['full of zero bytes', (path) => folderWith({ 'HMPuzz.dat': THREE, [path]: '\0\0\0' })],
  ['a folder', (path) => folderWith({ 'HMPuzz.dat': THREE, [`${path}/inside`]: '' })],
])('a LastPuzz.dat that is %s gets one warning, and play goes on', async (_, make) => {
  const { stdout, stderr, exitCode } = await hangman(make('LastPuzz.dat'), 'play --json', 'new\nnew\n');
  expect([exitCode, numbers(jsonLines(stdout))]).toEqual([0, [1, 2, 3]]);
  expect(stderr).toMatch(/^[^\n]*LastPuzz\.dat[^\n]*\n$/);
});

test('a read-only LastPuzz.dat is followed, with one warning', async () => {
  const folder = setWith(THREE, { 'LastPuzz.dat': '1' });
  chmodSync(join(folder, 'LastPuzz.dat'), 0o444);
  const { stdout, stderr } = await hangman(folder, 'play --json', 'new\n');
  expect(numbers(jsonLines(stdout))).toEqual([2, 3]);
  expect(stderr).toMatch(/^[^\n]*read-only[^\n]*\n$/);
});

test('20 games started at once get 20 different puzzles', async () => {
  const folder = setWith(manyRecords(30));
  const games = await Promise.all(Array.from({ length: 20 }, () => events(folder, 'play')));
  expect(new Set(games.flatMap(numbers)).size).toBe(20);
  expect(read(folder, 'LastPuzz.dat').trim()).toBe('20');
});

test("playing the bundled set saves only LastPuzz.dat in the user's folder, and with --puzzle needs no home", async () => {
  const folder = folderWith();
  await hangman(folder, 'play --puzzle 1');
  expect(entries(folder)).toEqual([]);
  await hangman(folder, 'play');
  expect(entries(personalFolder(folder))).toEqual(['LastPuzz.dat']);
});

test('a home that cannot be reached costs one warning, and none with --puzzle', async () => {
  const folder = folderWith({ home: 'a file' });
  expect(await hangman(folder, 'play --puzzle 1')).toMatchObject({ exitCode: 0, stderr: '' });
  expect(await hangman(folder, 'play', 'new\n')).toMatchObject({
    exitCode: 0,
    stderr: expect.stringMatching(/^.+\n$/),
  });
});

test('the folder is --data, then HANGMAN_DATA, then here, then ./data, with names in any case', async () => {
  const folder = folderWith({
    'a/quiz.csv': 'A,1',
    'a/hmclues.DAT': '1,Who',
    'b/HMPUZZ.DAT': 'BB,1',
    'c/hmpuzz.dat': 'CCC,1',
  });
  mkdirSync(join(folder, 'd'));
  const first = async (cwd, args, env) =>
    jsonLines((await hangman(cwd, `play --json --puzzle 1${args}`, '', { env })).stdout)[0].board;
  expect(await first(folder, ' --data a/quiz.csv', { HANGMAN_DATA: 'b' })).toMatchObject({ mask: '_', clue: 'Who' });
  expect((await first(join(folder, 'c'), '', { HANGMAN_DATA: '../b' })).mask).toBe('__');
  expect((await first(folderWith({ 'hmpuzz.dat': 'CCC,1', 'data/HMPuzz.dat': 'DDDD,1' }), '')).mask).toBe('___');
  expect((await first(folderWith({ 'data/HMPuzz.dat': 'DDDD,1' }), '')).mask).toBe('____');
  expect(await hangman(folder, 'play --data d')).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('hangman init'),
  });
});

test('the advice for a garbled LastPuzz.dat names the set that was named', async () => {
  const folder = folderWith({ 'quiz/HMPuzz.dat': THREE, 'quiz/LastPuzz.dat': 'two' });
  expect((await hangman(folder, 'list --data quiz')).stderr).toContain('hangman reset-last --data quiz');
});
