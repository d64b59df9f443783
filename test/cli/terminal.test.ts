import { once } from 'node:events';
import { expect, test } from 'vitest';
import { setWith, THREE } from '../support/folders.ts';
import { hangman, start } from '../support/hangman.ts';

/** Makes the binary take its pipes for a terminal. */
const PRETEND = { 'terminal.cjs': 'for (const name of process.env.TERMINALS.split(" ")) process[name].isTTY = true;' };
const onTerminal = (streams, env) => ({
  env: { NODE_OPTIONS: '--require ./terminal.cjs', TERMINALS: streams, ...env },
});

test('a terminal gets a splash, a prompt, line editing and a fresh screen for each move', async () => {
  const { stdout } = await hangman(setWith(THREE, PRETEND), 'play', 'x\x7fo\rquit\r', onTerminal('stdin stdout'));
  const [, first, second] = stdout.split('\x1b[H');
  expect(first).toMatch(/Hangman: [\s\S]*_ _ _[\s\S]*> /);
  expect(second).toMatch(/O _ _[\s\S]*Misses: 0/);
});

test('a terminal gets colour, unless NO_COLOR is set', async () => {
  const clue = async (env) => (await hangman(setWith(THREE, PRETEND), 'play', '', onTerminal('stdout', env))).stdout;
  expect(await clue({})).toContain('Clue: \x1b[');
  expect(await clue({ NO_COLOR: '1' })).toContain('Clue: THING');
});

test('Ctrl-C typed at the prompt exits 130', async () => {
  const result = await hangman(setWith(THREE, PRETEND), 'play', '\x03', onTerminal('stdin stdout'));
  expect(result).toMatchObject({ exitCode: 130, stderr: '' });
});

test("slow work shows progress on a terminal's stderr, and erases it", async () => {
  const child = start(setWith(THREE, PRETEND), 'validate -', onTerminal('stderr'));
  await once(child.stderr, 'data');
  child.stdin.end(THREE);
  const { stderr, exitCode } = await child;
  expect([exitCode, stderr.includes('waiting for input'), stderr.endsWith('\r\x1b[K')]).toEqual([0, true, true]);
});
