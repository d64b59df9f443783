import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { isJson, refuseOtherFormats } from './formats.ts';
import { readJsonList } from './json-list.ts';
import { readPlainList } from './plain-list.ts';
import { findDivision } from './separator.ts';
import type { ListFile } from './source.ts';
import { readTable } from './table.ts';
import type { ListOptions, WordList } from './word-list.ts';

/** The one reader of word lists. Throws, with the options that would settle it, if the file is ambiguous. */
export function readList(file: ListFile, options: ListOptions): WordList {
  if (isJson(file)) return readJsonList(file, options);
  refuseOtherFormats(file, options);
  if (options.delimiter === null) return readPlainList(file, options);
  const division = findDivision(file.text, options);
  if (division?.by === 'mark') {
    const mark = quote(division.separator);
    throw new CannotRun(
      `${file.path}: nearly every line has ${mark} in it; ` +
        `add --delimiter ${mark} if that divides its cells, or --delimiter none to take each line whole`,
    );
  }
  return division ? readTable(file, division, options) : readPlainList(file, options);
}
