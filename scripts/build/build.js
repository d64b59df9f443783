import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { bundleProgram } from './bundle.js';
import { gatherNotices } from './notices.js';

mkdirSync('dist', { recursive: true });
// V8 would take a stale cache for any bundle of the same length.
for (const name of readdirSync('dist')) {
  if (name.endsWith('.cache')) rmSync(join('dist', name));
}

// Drawing the pictures takes as long as all the other steps together, so it has a thread of its own.
const drawing = once(
  new Worker("import('./scripts/build/data/pictures.js').then((step) => step.default())", { eval: true }),
  'exit',
);
const bundles = await bundleProgram();
for (const { name, text } of bundles) writeFileSync(join('dist', name), text);

// Each module in data/ builds its files in dist, and names the packages that they are made from.
const sources = [];
for (const name of readdirSync('scripts/build/data')) {
  const { default: buildData, SOURCES } = await import(`./data/${name}`);
  if (name !== 'pictures.js') await buildData();
  sources.push(...SOURCES);
}
await drawing;
copyFileSync('scripts/build/launcher.cjs', 'dist/hangman.cjs');
mkdirSync('dist/locales', { recursive: true });
copyFileSync('node_modules/yargs/locales/en.json', 'dist/locales/en.json');
for (const [command, input] of [
  ['play --data .', 'e\nz\ngiveup\n'],
  ['hidden-words --seed 7 --color', 'hint 1\nflag 2\nkosovo\n3 i\nsolve a\ngiveup\n'],
]) {
  const env = { ...process.env, COLORTERM: 'truecolor' };
  execFileSync(process.execPath, ['scripts/build/cache-code.cjs', ...command.split(' ')], { input, env });
}

const bundled = bundles.flatMap(({ inputs }) => inputs);
writeFileSync('dist/NOTICES.txt', gatherNotices(bundled, sources));
