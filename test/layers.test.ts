// The linter keeps cli, tools and core in their order. This keeps the order of the folders inside cli.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const ORDER = [
  'bin.ts',
  'main.ts',
  'commands',
  'home',
  'play',
  'lists',
  'reports',
  'terminal',
  'screens',
  'args',
  'io',
];

const levelOf = (path) => ORDER.indexOf(path.split(sep)[0]);

test('no import inside src/cli runs upward', () => {
  const files = readdirSync('src/cli', { recursive: true }).filter((path) => path.endsWith('.ts'));
  expect(files.filter((file) => levelOf(file) < 0)).toEqual([]);
  const imports = files.flatMap((file) =>
    [...readFileSync(join('src/cli', file), 'utf8').matchAll(/(?:from |import\()'(\.[^']*)'/g)].map(([, path]) => [
      file,
      join(dirname(file), path),
    ]),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(([file, target]) => !target.startsWith('..') && levelOf(target) < levelOf(file))).toEqual([]);
});
