import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { EOL, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** Makes a temporary folder that holds these files. It is removed when the test ends. */
export function folderWith(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hangman-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const setWith = (puzzles, others = {}) => folderWith({ 'HMPuzz.dat': puzzles, ...others });

export const read = (folder, name = 'HMPuzz.dat') => readFileSync(join(folder, name), 'utf8');

/** Gives a text the line ending that the program uses for a file that had none: CRLF on Windows. */
export const asNewFile = (text) => text.replaceAll('\n', EOL);

export const entries = (folder) => readdirSync(folder).sort();

export const THREE = '"OWL",3\n"BIG BEN",2\n"ROBIN HOOD",5\n';

/** Returns a different legal puzzle for each number. */
export const nthPuzzle = (number) => `P ${String(number).replace(/\d/g, (digit) => 'ABCDEFGHIJ'[digit])}`;

export const manyRecords = (length) => Array.from({ length }, (_, index) => `"${nthPuzzle(index)}",3\n`).join('');
