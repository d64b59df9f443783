import { resolve } from 'node:path';
import { build } from 'esbuild';

// CommonJS has no import.meta.url. From this one, yargs looks for its package.json and its messages in our own package,
// and not in the folder where the user happens to be.
const IMPORT_META_URL =
  "require('node:url').pathToFileURL(require('node:path').join(__filename, '../node_modules/yargs/index.js')).href";

/** Few commands need these, and every command would pay for their size. Each becomes the file in dist named here. */
const LAZY_LIBRARIES = {
  'entities/decode': 'entities',
  fflate: 'fflate',
  hucre: 'hucre',
  'jsonc-parser': 'jsonc',
  marked: 'marked',
  'ts-fsrs': 'fsrs',
  yaml: 'yaml',
};

/** Returns each bundle's name in dist, its text, and the paths of everything that went into it. */
export function bundleProgram() {
  const libraries = Object.entries(LAZY_LIBRARIES).map(([entry, name]) =>
    bundle(entry === 'hucre' ? 'scripts/build/hucre-parts.js' : entry, name, []),
  );
  return Promise.all([bundle('src/cli/bin.ts', 'program', [standIns, keepApart]), ...libraries]);
}

const keepApart = {
  name: 'keep-apart',
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`^(${Object.keys(LAZY_LIBRARIES).join('|')})$`) }, ({ path }) => ({
      path: `./${LAZY_LIBRARIES[path]}.cjs`,
      external: true,
    }));
  },
};

const standIns = {
  name: 'stand-ins',
  setup({ onResolve, onLoad }) {
    // Flags come with their palettes, so sixel's quantiser is never called, and it cannot load in strict mode.
    onLoad({ filter: /sixel.lib.Quantizer\.js$/ }, () => ({ contents: '' }));
    onResolve({ filter: /^string-width$/ }, () => ({ path: resolve('scripts/build/ascii-width.js') }));
  },
};

async function bundle(entry, name, plugins) {
  const { metafile, outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    // The main file of jsonc-parser loads its parts in a way that no bundler can follow.
    mainFields: entry === 'jsonc-parser' ? ['module'] : undefined,
    // CommonJS starts faster than an ES module.
    format: 'cjs',
    banner: { js: `'use strict';const importMetaUrl = ${IMPORT_META_URL};` },
    define: { 'import.meta.url': 'importMetaUrl' },
    // The launcher runs the bundle as a plain script, which cannot import().
    supported: { 'dynamic-import': false },
    plugins,
    loader: { '.dat': 'text' },
    minify: true,
    legalComments: 'none',
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
  // esbuild leaves regular expressions unescaped. As pure ASCII, the launcher can read the bundle without decoding it.
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const text = outputFiles[0].text.replace(/[\x80-\uffff]/g, escaped);
  return { name: `${name}.cjs`, text, inputs: Object.keys(metafile.inputs) };
}
