// Makes tables of the lists in JSON, YAML or source code.
import { CannotRun } from '../../../core/errors.ts';
import { findTextFault } from '../faults.ts';
import { mainRoleOf, roleOf } from '../headings.ts';
import { isFilled } from '../text-shape.ts';
import { type ListOptions, Row, type Table } from '../word-list.ts';
import { describeValue, type FoundList, findLists, isObject, toCell } from './data-search.ts';

const MOST_KEYS = 200;

export function dataTables(root: unknown, path: string, options: ListOptions): Table[] {
  // In a file that has an array, an object of texts is metadata.
  const inArrays = findLists(root, path, options, false);
  const { lists, others } = inArrays.lists.length > 0 ? inArrays : findLists(root, path, options, true);
  if (lists.length === 0)
    throw new CannotRun(`${path} holds no list of words; a list is an array of strings or of objects`);
  // In {"owl": {"de": "Eule"}, "yak": {"de": "Jak"}}, either the outer or the inner keys could be the words.
  const [first, second] =
    inArrays.lists.length > 0 ? [] : lists.map(({ items }) => (items[0] as { word?: string }).word);
  if (first && first === second)
    throw new CannotRun(
      `${path}: ${lists[0]?.path} does not say which is the word; give it the keys "word" and "hint"`,
    );

  const isGrid = ({ items }: FoundList): boolean => items.length > 0 && items.every(Array.isArray);
  const [grids, records] = [lists.filter(isGrid), lists.filter((list) => !isGrid(list))];
  const keys = collectKeys(records, path);
  return [
    { rows: () => rowsOf(grids) },
    { labelled: true, keyed: true, columnNames: keys.length > 0 ? keys : undefined, rows: () => rowsOf(records, keys) },
    { labelled: true, rows: () => others },
  ];
}

function collectKeys(lists: FoundList[], path: string): string[] {
  const uses = new Map<string, number>();
  const records = lists.flatMap(({ items }) => items.filter(isObject));
  for (const record of records) for (const key in record) uses.set(key, (uses.get(key) ?? 0) + 1);
  checkKeyCount(path, uses.size);
  if (uses.size === 0 || Math.max(...uses.values()) * 2 > records.length) return [...uses.keys()];
  throw new CannotRun(`${path}: its objects share no key; give each the same ones, such as "word" and "hint"`);
}

export function checkKeyCount(path: string, keys: number): void {
  if (keys > MOST_KEYS)
    throw new CannotRun(`${path}: its objects have over ${MOST_KEYS} keys; give each the same ones`);
}

/** With no `keys`, the items are arrays of cells. */
function* rowsOf(lists: FoundList[], keys?: string[]): Generator<Row> {
  const holdsHints = (keys ?? []).map((key) => roleOf(key) === 'hint' || mainRoleOf(key) === 'clue');
  // Several hints make one. Any other array or object gives a cell that is no text, so that it is reported as not used.
  const cellOf = (value: unknown, column: number): string => {
    if (holdsHints[column] && Array.isArray(value)) return value.map(toCell).filter(isFilled).join('; ');
    return typeof value === 'object' && value ? '…' : toCell(value);
  };
  for (const { path, category, items } of lists) {
    for (const [index, item] of items.entries()) {
      if (typeof item === 'string' && !item.trim()) continue;
      const row = new Row(`${path}[${index}]`, '');
      if (typeof item === 'string') row.cells = [toCell(item)];
      else if (keys && isObject(item)) row.cells = keys.map((key, column) => cellOf(item[key], column));
      else if (!keys && Array.isArray(item)) row.cells = item.map(cellOf);
      else row.fault = 'not-text';
      for (const cell of [category, ...row.cells]) row.fault ??= findTextFault(cell);
      row.text = row.cells.filter(isFilled).join(', ') || describeValue(item);
      row.bare = typeof item === 'string' || row.cells.length === 0;
      row.category = category;
      yield row;
    }
  }
}
