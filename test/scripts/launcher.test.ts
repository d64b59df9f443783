import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { spawn } from 'node-pty';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folders.ts';
import { BINARY, isolated, POSIX } from '../support/hangman.ts';

test.each([
  ['overwritten in part', (path) => writeFileSync(path, readFileSync(path).fill(0xff, 2000, 40_000))],
  ['cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, 5000))],
  ['empty', (path) => writeFileSync(path, '')],
  ['unreadable', (path) => [rmSync(path), mkdirSync(path)]],
])('a game runs when the saved bytecode is %s', async (_, damage) => {
  const folder = folderWith();
  cpSync(dirname(BINARY), folder, { recursive: true, filter: (path) => !path.endsWith('.bin') });
  damage(
    join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.cache')),
    ),
  );
  const args = ['hangman.cjs', 'play', '--answer', 'owl', '--expect', 'win'];
  expect((await execa(process.execPath, args, isolated(folder, { input: 'solve owl\n' }))).exitCode).toBe(0);
});

test('sound bytecode is used', async () => {
  const report = `console.log(require(${JSON.stringify(BINARY)}).script.cachedDataRejected)`;
  const { stdout } = await execa(process.execPath, ['-e', report], isolated(folderWith()));
  expect(stdout).toMatch(/^false$/m);
});

test.runIf(POSIX)('closing the terminal in mid-game exits 129, with no crash', async () => {
  const terminal = spawn(process.execPath, [BINARY, 'play', '--answer', 'owl'], isolated(folderWith()));
  terminal.onData((text) => text.includes('> ') && terminal.destroy());
  expect(await new Promise((exited) => terminal.onExit(exited))).toEqual({ exitCode: 129, signal: 0 });
});
