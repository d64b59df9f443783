import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { bundleProgram } from '../../scripts/build/bundle.js';
import { gatherNotices } from '../../scripts/build/notices.js';
import { folderWith } from '../support/folders.ts';
import { isolated } from '../support/hangman.ts';

test('every package that the bundler reads, or that another has copied into itself, has its notice', async () => {
  const notices = readFileSync('dist/NOTICES.txt', 'utf8');
  const paths = (await bundleProgram())
    .flatMap(({ inputs }) => inputs)
    .filter((path) => path.includes('node_modules/'));
  const folders = new Set(paths.flatMap((path) => path.match(/(@[^/]+\/)?[^/]+(?=\/)/g)));
  const packages = [...folders].filter((name) => existsSync(`node_modules/${name}/package.json`));
  expect(packages).toEqual(expect.arrayContaining(['yargs', 'hucre']));
  expect(packages.filter((name) => !notices.includes(`===== ${name} `))).toEqual([]);
});

test('the notice of the Alea generator, which only a source map of ts-fsrs holds, is shipped whole', () => {
  expect(readFileSync('dist/NOTICES.txt', 'utf8')).toMatch(
    /===== ts-fsrs [^=]*===== *\n[^=]*2010 by Johannes Baagøe[^=]*Permission is hereby granted[^=]*THE SOFTWARE\./,
  );
});

test('a notice in any comment of bundled code is gathered once, and other comments are not', () => {
  const folder = join(folderWith(), 'node_modules/library').replaceAll('\\', '/');
  const files = {
    'package.json': '{"name":"library","version":"1.0.0"}',
    LICENSE: 'The licence',
    'one.js': '/* Copyright 2001 Ann */\n/* Adds numbers. */\nadd();\n// (c) 2002 Bo\n// MIT\nadd();',
    'two.js': '/* Copyright 2001 Ann */\nadd();\n//# sourceMappingURL=other.map\n',
    'other.map': JSON.stringify({ sourcesContent: [null, '/** @license ISC, Cy */'] }),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect(
    gatherNotices([`${folder}/one.js`, `${folder}/two.js`], [])
      .trim()
      .split('\n\n'),
  ).toEqual([
    '===== library 1.0.0 =====',
    'The licence',
    '/* Copyright 2001 Ann */',
    '// (c) 2002 Bo\n// MIT',
    '/** @license ISC, Cy */',
  ]);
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
