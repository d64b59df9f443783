// Draws every flag from flag-icons, as an image and in block characters. src/tools/pictures.ts reads the result.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';

const COUNTRIES = 'data/hidden-words/countries.csv';
const MEASURES = 'src/cli/screens/pictures/measures.json';
const INDEX = 'dist/flags/index.json';
/** This many keep sharp busy while another flag is fitted to cells. All at once would take hundreds of megabytes. */
const AT_ONCE = 4;

export const SOURCES = ['flag-icons'];

export default async function buildFlags() {
  // Drawing takes seconds, and every `npm start` runs the build.
  if (isUpToDate()) return;
  const { drawFlag } = await import('../flags/draw.js');
  const measures = JSON.parse(readFileSync(MEASURES, 'utf8'));
  const rows = parse(readFileSync(COUNTRIES), { columns: true });
  rmSync('dist/flags', { recursive: true, force: true });
  mkdirSync('dist/flags');
  const waiting = rows.map(({ code }) => code);
  const drawRest = async () => {
    for (let code = waiting.pop(); code; code = waiting.pop()) {
      const { blocks, png } = await drawFlag(code, measures);
      writeFileSync(`dist/flags/${code}.bin`, Buffer.concat([Buffer.from(`${JSON.stringify(blocks)}\n`), png]));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drawRest));
  // The index is written last, so that an interrupted build is done again.
  writeFileSync(INDEX, JSON.stringify(Object.fromEntries(rows.map(({ flag, code }) => [flag, `${code}.bin`]))));
}

function isUpToDate() {
  const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const scripts = readdirSync('scripts/build/flags').map((name) => `scripts/build/flags/${name}`);
  const sources = [COUNTRIES, MEASURES, 'scripts/build/data/flags.js', 'node_modules/flag-icons/package.json'];
  return [...sources, ...scripts].every((source) => modified(source) < modified(INDEX));
}
