import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

export const BINARY = fileURLToPath(new URL('../../dist/hangman.cjs', import.meta.url));

/** Where the user's own data folder is, for a command run in `folder`. */
export function personalFolder(folder) {
  const inside = { darwin: 'Library/Application Support/hangman', win32: 'hangman/Data' };
  return join(folder, 'home', inside[process.platform] ?? '.local/share/hangman');
}

/** Options for a process that runs in `folder` and has its home inside it. */
export function isolated(folder, { env, ...options } = {}) {
  const home = join(folder, 'home');
  return {
    cwd: folder,
    reject: false,
    stripFinalNewline: false,
    extendEnv: false,
    env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home, LOCALAPPDATA: home, ...env },
    ...options,
  };
}

/** Starts the built binary with its input left open. */
export function start(folder, args, options = {}) {
  return execa(
    process.execPath,
    [BINARY, ...(Array.isArray(args) ? args : args.split(' '))],
    isolated(folder, options),
  );
}

export function hangman(folder, args, input = '', options = {}) {
  return start(folder, args, { input, ...options });
}

export function jsonLines(stdout) {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export async function events(folder, args, input = '') {
  return jsonLines((await hangman(folder, `${args} --json`, input)).stdout);
}

export async function problems(folder, args = 'validate') {
  const report = JSON.parse((await hangman(folder, `${args} --json`)).stdout);
  return report.problems.map(({ line, code }) => [line, code]);
}

export async function listed(folder) {
  return JSON.parse((await hangman(folder, 'list --json')).stdout).map(({ puzzle }) => puzzle);
}

export const POSIX = process.platform !== 'win32';
