// Puts the names of the pictures, and CLDR's notice, in dist. src/tools/picture-words.ts reads the names.
import { readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';

/** The names come from a committed file, so no package's notice is needed. */
export const SOURCES = [];

export default function buildPictureWords() {
  const rows = parse(readFileSync('data/pictures/words.csv'), { columns: true });
  const things = rows.map(({ emoji, icon, topic, ...names }) => ({ emoji, topic, names }));
  writeFileSync('dist/picture-words.json', JSON.stringify(things));
  const notice = readFileSync('data/pictures/cldr-notice.txt', 'utf8');
  writeFileSync('dist/NOTICES-cldr.txt', `picture-words.json is made in part from the Unicode CLDR.\n\n${notice}`);
}
