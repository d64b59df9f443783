import { clueKey } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { textProblem } from '../csv/rows.ts';
import { reportProgress } from '../files/progress.ts';
import type { TextFile } from '../files/text-file.ts';
import { chooseColumns } from './columns.ts';
import { namesPuzzles } from './headings.ts';
import { eachItem } from './items.ts';
import { type JsonObject, wordArrays } from './json-shapes.ts';
import { checkCount, parseJson } from './json-text.ts';
import type { Grid, ListOptions, WordList } from './word-list.ts';

const SAMPLE_OBJECTS = 2000;
const MOST_KEYS = 200;
const BATCH_WORDS = 10_000;

export function readJsonList(file: TextFile, options: ListOptions): WordList {
  const puzzleKey = (key: string): boolean => namesPuzzles(key) || clueKey(key) === clueKey(options.puzzleColumn ?? '');
  const arrays = wordArrays(parseJson(file), file.path, puzzleKey);
  const total = arrays.reduce((sum, { words }) => sum + words.length, 0);
  checkCount(file.path, total);
  const objects = arrays.flatMap(({ words }) => words.filter((word) => typeof word !== 'string'));
  const heading = keysIn(objects, file);
  const cellsOf = (object: JsonObject): string[] => heading.map((key) => asCell(object[key]));
  const grid: Grid = {
    where: file.path,
    heading,
    rows: objects.slice(0, SAMPLE_OBJECTS).map(cellsOf),
    width: heading.length,
    sectioned: arrays.some(({ category }) => category),
    keyed: true,
  };
  const columns = objects.length === 0 || options.byColumn ? undefined : chooseColumns(grid, options);

  const each: WordList['each'] = (visit) =>
    eachItem(grid, columns, visit, async (take) => {
      let done = 0;
      for (const { path, category, words } of arrays) {
        for (const [index, word] of words.entries()) {
          const place = `${path}[${index}]`;
          if (typeof word !== 'string') take(place, cellsOf(word), category);
          else if (word.trim()) visit({ place, puzzle: asCell(word), category, hint: '' });
          if (++done % BATCH_WORDS === 0) await reportProgress(file, (file.text.length * done) / total);
        }
      }
    });
  const checked: WordList['each'] = (visit) =>
    each((item) => {
      item.problem = textProblem(item.puzzle, file) ?? textProblem(item.category, file) ?? textProblem(item.hint, file);
      visit(item);
    });
  return { layout: { form: 'json', titles: [], columns, labels: heading }, each: checked };
}

function keysIn(objects: JsonObject[], { path }: TextFile): string[] {
  const keys = new Set<string>();
  for (const object of objects) for (const key in object) keys.add(key);
  if (keys.size <= MOST_KEYS) return [...keys];
  throw new CannotRun(
    `${path}: its objects have over ${MOST_KEYS} keys; give each the same ones, as "word" and "hint"`,
  );
}

/** Anything but text or a number is no cell. A line break becomes a space, as in a table. */
function asCell(value: unknown): string {
  if (typeof value === 'string') return value.replace(/[\r\n]+/g, ' ').trim();
  return typeof value === 'number' ? String(value) : '';
}
