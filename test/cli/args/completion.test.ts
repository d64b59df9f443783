import { spawnSync } from 'node:child_process';
import { spawn } from 'node-pty';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { completions } from '../../../src/cli/args/completion.ts';
import { GROUPS } from '../../../src/cli/main.ts';
import { folderWith } from '../../support/folders.ts';
import { hangman, isolated } from '../../support/hangman.ts';
import { pathWithHangman } from '../../support/on-path.ts';

afterEach(() => vi.unstubAllEnvs());

function offered(line, shell = '/bin/bash') {
  vi.stubEnv('SHELL', shell);
  return completions(`hangman ${line}`.split(' '), Object.values(GROUPS).flat());
}

test.each([
  ['val', ['validate']],
  ['--data list pl', ['play']],
  ['validate --st', ['--strict']],
  ['play --no-sa', ['--no-save']],
  ['play --expect ', ['win', 'loss']],
  ['play --expect = w', ['win']],
  ['completion z', ['zsh']],
  ['import ', []],
  ['play --data ', []],
  ['--data ', []],
  ['add -- -', []],
])('Tab after "%s" offers %j', (line, words) => {
  expect(offered(line)).toEqual(words);
});

test('zsh and fish are also told what each word means', () => {
  expect(offered('val', '/bin/zsh')).toEqual([expect.stringMatching(/^validate:Check/)]);
  expect(offered('val', '/bin/fish')).toEqual([expect.stringMatching(/^validate\tCheck/)]);
});

test.each([
  ['completion zsh', '/bin/bash', 'compdef'],
  ['completion bash', '/bin/zsh', 'COMPREPLY'],
  ['completion', '/bin/zsh', 'compdef'],
])('"%s" under %s prints a script with %s', async (args, SHELL, word) => {
  expect((await hangman(folderWith(), args, '', { env: { SHELL } })).stdout).toContain(word);
});

const SHELLS = [
  ['bash', '--norc', 'enable -n mapfile readarray compopt;'],
  ['zsh', '-f', 'autoload -Uz compinit; compinit -u -D;'],
].filter(([shell]) => spawnSync(shell, ['-c', 'exit']).status === 0);

test.each(SHELLS)('a real %s completes commands, options and file names', async (shell, bare, setUp) => {
  const folder = folderWith({ 'my words.txt': '', 'quiz/HMPuzz.dat': '' });
  const terminal = spawn(shell, [bare], { ...isolated(folder, { env: { PATH: pathWithHangman() } }), cols: 200 });
  onTestFinished(() => terminal.kill('SIGKILL'));
  let screen = '';
  terminal.onData((text) => {
    screen += text;
  });
  const shown = (text) => expect.poll(() => screen, { timeout: 30_000 }).toContain(text);
  terminal.write(`${setUp} eval "$(hangman completion ${shell})"; echo $((6 * 7))ready\r`);
  await shown('42ready');
  // Ctrl-A, then printf, shows the words that the line came to hold.
  terminal.write("hangman imp\tmy\t--dry\t--data q\t\x01printf '<%s>' \r");
  await shown('<hangman><import><my words.txt><--dry-run><--data><quiz');
});
