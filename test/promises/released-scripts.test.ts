// What released versions answered, less the prose. A record may change only with an upgrade step in the changelog.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, read } from '../support/folders.ts';
import { hangman, jsonLines, POSIX } from '../support/hangman.ts';

const SCRIPTS = jsonLines(read('test/promises', 'released-scripts.jsonl'));

test.runIf(POSIX).each(SCRIPTS)('$args keeps its exit code, JSON and files (%#)', async (script) => {
  const folder = folderWith(script.files);
  const { exitCode, stdout } = await hangman(folder, script.args, script.input);
  expect(exitCode).toBe(script.exitCode);
  if (script.json) expect(stdout ? jsonLines(stdout) : []).toMatchObject(script.json);
  const names = ['HMPuzz.dat', 'HMClues.dat', 'LastPuzz.dat'].filter((name) => existsSync(join(folder, name)));
  expect(Object.fromEntries(names.map((name) => [name, read(folder, name)]))).toEqual(script.after);
});
