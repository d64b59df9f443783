// Runs the command in the arguments, and then saves the bytecode. V8 compiles a function only when it is first called,
// so each run adds the functions that it used to those that were already saved.
const { cpSync, mkdtempSync, rmSync, writeFileSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

const folder = mkdtempSync(join(tmpdir(), 'hangman-'));
for (const name of ['HMPuzz.dat', 'HMClues.dat']) cpSync(join('data', name), join(folder, name));
writeFileSync(join(folder, 'LastPuzz.dat'), '0\n');
process.chdir(folder);
const { script, cache } = require('../../dist/hangman.cjs');

process.on('exit', () => {
  const bytecode = script.createCachedData();
  writeFileSync(cache, Buffer.concat([bytecode, bytecode]));
  process.chdir(tmpdir());
  rmSync(folder, { recursive: true });
});
