import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { bundleProgram } from '../../scripts/build/bundle.js';
import { folderWith } from '../support/folders.ts';
import { isolated } from '../support/hangman.ts';

test('every package that the bundler reads, or that another has copied into itself, has its notice', async () => {
  const notices = readFileSync('dist/NOTICES.txt', 'utf8');
  const paths = (await bundleProgram())
    .flatMap(({ inputs }) => inputs)
    .filter((path) => path.includes('node_modules/'));
  const folders = new Set(paths.flatMap((path) => path.match(/(@[^/]+\/)?[^/]+(?=\/)/g)));
  const packages = [...folders].filter((name) => existsSync(`node_modules/${name}/package.json`));
  expect(packages).toEqual(expect.arrayContaining(['yargs', 'saxen']));
  expect(packages.filter((name) => !notices.includes(`===== ${name} `))).toEqual([]);
});

test("no file of the package holds the builder's path", () => {
  const files = readdirSync('dist').filter((name) => /\.(cjs|cache|json|txt)$/.test(name));
  expect(files.filter((name) => readFileSync(`dist/${name}`).includes(`${process.cwd()}/dist`))).toEqual([]);
});

test.each([
  ['play --puzzle 1', 'e\nt\na\no\ngiveup\n', 0],
  ['play --level easy --rounds 1', 'giveup\n', 0],
  ['list --level hard', '', 0],
  ['hidden-words --level easy', 'giveup\n', 0],
  ['play --puzzle 1 --auto', '', 2],
])('without the word pairs, %s reads %j and exits %i', async (command, input, exitCode) => {
  const folder = folderWith();
  cpSync('dist', folder, { recursive: true, filter: (path) => !/word-pairs|pictures|\.cache/.test(path) });
  const result = await execa(process.execPath, ['hangman.cjs', ...command.split(' ')], isolated(folder, { input }));
  expect(result.exitCode).toBe(exitCode);
});
