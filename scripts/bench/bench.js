// Usage: npm run bench [-- GROUP...]. Inputs are generated in a temporary folder.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import * as files from './files.js';
import * as games from './games.js';
import { load } from './load.js';
import { suite } from './scripts.js';

const GROUPS = { ...games, ...files, suite, load };

const folder = mkdtempSync(join(tmpdir(), 'hangman-bench-'));
process.on('exit', () => {
  process.chdir(tmpdir());
  rmSync(folder, { recursive: true });
});
process.chdir(folder);

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log('| Work | Against | Time | Ratio | At most | Peak memory |\n| --- | --- | --- | --- | --- | --- |');
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(GROUPS)) await GROUPS[name]();
