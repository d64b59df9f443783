import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleProgram } from './bundle.js';

mkdirSync('dist', { recursive: true });
// V8 would take a stale cache for any bundle of the same length.
for (const name of readdirSync('dist')) {
  if (name.endsWith('.cache')) rmSync(join('dist', name));
}

const inputs = await bundleProgram();

// Each module in data/ builds its files in dist, and names the packages that they are made from.
const sources = [];
for (const name of readdirSync('scripts/build/data')) {
  const { default: buildData, SOURCES } = await import(`./data/${name}`);
  await buildData();
  sources.push(...SOURCES.map((source) => `node_modules/${source}`));
}
copyFileSync('scripts/build/launcher.cjs', 'dist/hangman.cjs');
execFileSync(process.execPath, ['scripts/build/cache-code.cjs'], { input: 'e\nz\ngiveup\n' });

const bundled = inputs.flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
writeFileSync('dist/NOTICES.txt', [...new Set([...bundled, ...sources])].sort().map(notice).join('\n\n'));

function notice(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|copyright|notice|third_party)/i.test(entry));
  if (files.length === 0) throw new Error(`${name} has no licence file to ship with it`);
  return `===== ${name} ${version} =====\n\n${files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n')}\n`;
}
