import { expect, test } from 'vitest';
import { version } from '../../../package.json';
import { GROUPS } from '../../../src/cli/main.ts';
import { folderWith, read, setWith, THREE } from '../../support/folders.ts';
import { hangman } from '../../support/hangman.ts';

const COMMANDS = Object.values(GROUPS).flatMap((commands) => commands.map(({ name }) => name));

test('bare hangman lists each command under the people it is for, in 80 columns', async () => {
  const { exitCode, stdout } = await hangman(folderWith(), []);
  const under = (heading) => stdout.split('\n\n').find((block) => block.startsWith(heading));
  expect(exitCode).toBe(0);
  for (const command of COMMANDS) expect(stdout).toContain(`hangman ${command} `);
  expect(under('Play:')).toContain('hangman hidden-words ');
  expect(under('Keep a puzzle set:')).toContain('hangman import ');
  expect(under('Write scripts and bots:')).toContain('hangman arena ');
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
});

test.each(COMMANDS)('%s --help has examples', async (command) => {
  const { exitCode, stdout } = await hangman(folderWith(), `${command} --help`);
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(`Examples:[^]*hangman ${command}`)]);
  // cmd.exe knows only double quotes.
  expect(stdout).not.toMatch(/^hangman .*'/m);
});

test("--version is the package's, whatever the current folder holds", async () => {
  const folder = folderWith({ 'package.json': '{"version":"9.9.9"}' });
  expect((await hangman(folder, '--version')).stdout).toBe(`${version}\n`);
  expect((await hangman(folder, 'play --version --unknown')).stdout).toBe(`${version}\n`);
});

test.each([
  ['plya', '"plya" is not a command'],
  ['paly --level easy', 'did you mean hangman play?'],
  ['hidden', 'did you mean hangman hidden-words?'],
  ['daily', 'did you mean hangman play --daily?'],
  ['--daily', 'did you mean hangman play --daily?'],
  ['HMPuzz.dat', 'did you mean hangman play HMPuzz.dat?'],
  ['zebra', 'use one of: play,'],
  ['play --puzle 1', 'puzle; did you mean --puzzle?'],
  ['play --levle easy', 'did you mean --level?'],
  ['play --level kids', '--level must be easy, medium or hard, not "kids"'],
  ['play --resume --daily', 'daily'],
  ['play --one --two', 'Unknown arguments: one, two'],
  ['init one extra', '"extra"'],
  ['completion tcsh', '"tcsh"'],
  ['play --puzzle', 'puzzle'],
  ['play --puzzle=', '--puzzle needs a value'],
  ['play --no-data', '--data needs a value'],
  ['play --puzzle abc', '"abc"'],
  ['play --puzzle 1e0', '"1e0"'],
  ['play --puzzle 0', '"0"'],
  ['play --puzzle 1 --puzzle 2', 'more than once'],
  ['play --json=yes', 'json'],
  ['play --expect draw', 'draw'],
  ['play --puzzle 1 --answer x', 'answer'],
  ['list --encoding klingon', '"klingon"'],
  ['add big ben 2', 'put quotes around'],
  ['add owl', 'missing'],
  ['add  3', 'empty'],
  ['remove', '--number'],
  ['reset-last -1', '"-1"'],
])('"%s" exits 2 with one line that says %s', async (args, cause) => {
  const { exitCode, stdout, stderr } = await hangman(setWith(THREE), args);
  expect([exitCode, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^hangman: [^\n]+\n$/);
});

test('options may come before the command', async () => {
  expect((await hangman(folderWith({ 'set/HMPuzz.dat': THREE }), '--data set list')).stdout).toContain('ROBIN HOOD');
});

test.each(['--data list play --json', '--json --data list play', 'play --data list --json'])(
  'in "%s", an option\'s value is not taken for the command',
  async (args) => {
    const { stdout } = await hangman(folderWith({ 'list/HMPuzz.dat': THREE }), args, 'solve owl\n');
    expect(stdout).toContain('"status":"won"');
  },
);

test('"true" after a flag, and anything after --, are operands', async () => {
  const folder = setWith('');
  await hangman(folder, 'add --simplify true 3');
  await hangman(folder, 'add --simplify -- --help 3');
  await hangman(folder, 'add completion 3');
  expect(read(folder).split(/\r?\n/)).toEqual(['"TRUE",3', '"HELP",3', '"COMPLETION",3', '']);
});

test.each([
  ['', {}, false],
  ['', { FORCE_COLOR: '1' }, true],
  ['', { FORCE_COLOR: '0' }, false],
  [' --color', { NO_COLOR: '1' }, true],
  [' --color=always', {}, true],
  [' --no-color', { FORCE_COLOR: '1' }, false],
  [' --json --color', {}, false],
])('piped, "play%s" with %j has colour: %s', async (option, env, coloured) => {
  expect((await hangman(setWith(THREE), `play${option}`, '', { env })).stdout.includes('\x1b')).toBe(coloured);
});
