#!/usr/bin/env node
// Becomes dist/hangman.cjs. It runs the bundle from the bytecode that the build saved, which starts faster.
// On any other version of Node there is no such file, and the bundle is compiled as usual.
const { existsSync, readFileSync } = require('node:fs');
const { join } = require('node:path');
const { Script } = require('node:vm');

const filename = join(__dirname, 'program.cjs');
const cache = join(__dirname, `program-${process.version}-${process.platform}-${process.arch}.cache`);

const source = `(function (require, __filename) {${readFileSync(filename, 'latin1')}\n})`;
const script = new Script(source, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
script.runInThisContext()(require, filename);

module.exports = { script, cache };
