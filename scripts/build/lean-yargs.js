// What the bundle gives yargs in place of its own adapter to Node. That one loads assert, the module loader and the
// help's layout on every run, and reads a package.json and a file of translations from folders that are not ours.
import path from 'node:path';
import { format } from 'node:util';
import Parser from 'yargs-parser';

export default {
  Parser,
  path,
  cliui: (options) => require('cliui').default(options),
  stringWidth: (text) => text.length,
  getProcessArgvBin: () => process.argv[1],
  // yargs would look for a locale and a version, and check its own state.
  getEnv() {},
  findUp() {},
  assert: { notStrictEqual() {} },
  process: {
    argv: () => process.argv,
    cwd: () => '.',
    emitWarning: process.emitWarning,
    get stdColumns() {
      return process.stdout.columns;
    },
  },
  y18n: {
    __: format,
    __n: (one, many, count, ...values) =>
      format(count === 1 ? one : many, ...(one.includes('%d') ? [count] : []), ...values),
    setLocale() {},
  },
};

/** yargs parses a signature on every call to check the types of its arguments, as TypeScript already has. */
export function argsert() {}

/** yargs-parser wants this only for configuration files, and does without. */
export const createRequire = undefined;
