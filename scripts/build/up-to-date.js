import { readdirSync, statSync } from 'node:fs';

/**
 * Every `npm start` runs the build, so a slow step is skipped if its output is newer than all that it is made from.
 * An input that ends in a slash stands for the files in that folder.
 */
export function isUpToDate(output, inputs, packages) {
  const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return [
    ...inputs.flatMap((input) => (input.endsWith('/') ? readdirSync(input).map((name) => input + name) : input)),
    ...packages.map((name) => `node_modules/${name}/package.json`),
  ].every((input) => modified(input) < modified(output));
}
