import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';

mkdirSync('dist', { recursive: true });
// V8 would take a stale cache for any bundle of the same length.
for (const name of readdirSync('dist')) {
  if (name.endsWith('.cache')) rmSync(join('dist', name));
}

const leanYargs = {
  name: 'lean-yargs',
  setup({ onResolve }) {
    onResolve({ filter: /\/platform-shims\/esm\.mjs$|\/argsert\.js$|^node:module$/ }, ({ importer }) =>
      /node_modules.yargs/.test(importer) ? { path: resolve('scripts/build/lean-yargs.js') } : undefined,
    );
  },
};

const { metafile, outputFiles } = await build({
  entryPoints: ['src/cli/bin.ts'],
  outfile: 'dist/program.cjs',
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  // CommonJS starts faster than an ES module, and has no import.meta to find its data by.
  format: 'cjs',
  banner: {
    js: "'use strict';\nconst bundle = { get url() { return require('node:url').pathToFileURL(__filename).href; } };",
  },
  // The launcher runs the bundle as a plain script, which cannot import().
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'bundle.url' },
  alias: { 'string-width': './scripts/build/ascii-width.js' },
  plugins: [leanYargs],
  loader: { '.dat': 'text' },
  minify: true,
  legalComments: 'none',
  metafile: true,
  write: false,
  logLevel: 'warning',
});

// esbuild leaves regular expressions unescaped. As pure ASCII, the launcher can read the bundle without decoding it.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync('dist/program.cjs', outputFiles[0].text.replace(/[\x80-\uffff]/g, escaped));

// Each module in data/ builds its files in dist, and names the packages that they are made from.
const sources = [];
for (const name of readdirSync('scripts/build/data')) {
  const { default: buildData, SOURCES } = await import(`./data/${name}`);
  await buildData();
  sources.push(...SOURCES.map((source) => `node_modules/${source}`));
}
copyFileSync('scripts/build/launcher.cjs', 'dist/hangman.cjs');
execFileSync(process.execPath, ['scripts/build/cache-code.cjs'], { input: 'e\nz\ngiveup\n' });

const bundled = Object.keys(metafile.inputs).flatMap(
  (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
);
writeFileSync('dist/NOTICES.txt', [...new Set([...bundled, ...sources])].sort().map(notice).join('\n\n'));

function notice(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|copyright|notice|third_party)/i.test(entry));
  if (files.length === 0) throw new Error(`${name} has no licence file to ship with it`);
  return `===== ${name} ${version} =====\n\n${files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n')}\n`;
}
