// Draws the flags and the picture words into dist/flags and dist/pictures. src/tools/pictures.ts reads them.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { isUpToDate } from '../up-to-date.js';

const COUNTRIES = 'data/hidden-words/countries.csv';
const PICTURE_WORDS = 'data/pictures/words.csv';
const MEASURES = 'src/cli/screens/pictures/measures.json';
const EMOJI = '@iconify-json/fluent-emoji-flat';
const SCRIPTS = ['scripts/build/data/pictures.js', 'scripts/build/drawing/'];
/** This many keep sharp busy while another picture is encoded. All at once would take hundreds of megabytes. */
const AT_ONCE = 4;

/** The emoji package has no licence file, so its notice is kept in this project. */
export const SOURCES = ['flag-icons'];

export default async function buildPictures() {
  copyFileSync('data/pictures/fluent-emoji-notice.txt', 'dist/NOTICES-fluent-emoji.txt');
  if (!isUpToDate('dist/flags/index.json', [COUNTRIES, MEASURES, ...SCRIPTS], SOURCES)) {
    const { drawFlag } = await import('../drawing/flag.js');
    const measures = JSON.parse(readFileSync(MEASURES, 'utf8'));
    const flags = readRows(COUNTRIES).map(({ flag, code }) => ({ name: flag, id: code }));
    await writePictures('dist/flags', flags, (code) => drawFlag(code, measures));
  }
  if (!isUpToDate('dist/pictures/index.json', [PICTURE_WORDS, ...SCRIPTS], [EMOJI])) {
    const { drawEmoji } = await import('../drawing/emoji.js');
    const { icons } = JSON.parse(readFileSync(`node_modules/${EMOJI}/icons.json`, 'utf8'));
    const things = readRows(PICTURE_WORDS).map(({ emoji, icon }) => ({ name: emoji, id: icon }));
    await writePictures('dist/pictures', things, (icon) => drawEmoji(icons[icon].body));
  }
}

function readRows(path) {
  return parse(readFileSync(path), { columns: true });
}

/** Writes a file for each picture's `id`, and an index from each picture's `name` to its file. */
async function writePictures(folder, pictures, draw) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const waiting = pictures.map(({ id }) => id);
  const drawRest = async () => {
    for (let id = waiting.pop(); id; id = waiting.pop()) {
      const { png, ...rest } = await draw(id);
      writeFileSync(`${folder}/${id}.bin`, Buffer.concat([Buffer.from(`${JSON.stringify(rest)}\n`), png]));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drawRest));
  // The index is written last, so that an interrupted build is done again.
  const index = Object.fromEntries(pictures.map(({ name, id }) => [name, `${id}.bin`]));
  writeFileSync(`${folder}/index.json`, JSON.stringify(index));
}
