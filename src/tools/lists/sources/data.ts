import { CannotRun } from '../../../core/errors.ts';
import { quote } from '../../../core/text/wording.ts';
import type { TextFile } from '../../files/text-file.ts';
import { findTextFault } from '../faults.ts';
import { mainRoleOf, roleOf } from '../headings.ts';
import { isFilled } from '../measures.ts';
import { type ListOptions, makeRow, type Row, type Table } from '../word-list.ts';
import { describeValue, type FoundList, findLists, isObject, isString, joinPath, toCell } from './data-search.ts';

const MOST_KEYS = 200;

export function dataTables(root: unknown, file: TextFile, options: ListOptions): Table[] {
  // In a file that has an array, an object of texts is metadata.
  const inArrays = findLists(root, file.path, options, false);
  const { lists, others } = inArrays.lists.length > 0 ? inArrays : findLists(root, file.path, options, true);
  if (lists.length === 0)
    throw new CannotRun(
      `${file.path} holds no list of words; a list is an array of strings or of objects, alone or inside objects`,
    );
  // In {"owl": {"de": "Eule"}, "yak": {"de": "Jak"}}, either the outer or the inner keys could be the words.
  const [first, second] = lists.filter(({ items, keys }) => items === keys);
  if (first && String(first.keys) === String(second?.keys))
    throw new CannotRun(
      `${file.path}: ${first.path} does not say which is the word; give it the keys "word" and "hint"`,
    );

  const isGrid = ({ items }: FoundList): boolean => items.length > 0 && items.every(Array.isArray);
  const [grids, records] = [lists.filter(isGrid), lists.filter((list) => !isGrid(list))];
  const keys = collectKeys(records, file);
  const columnNames = keys.length > 0 ? keys : undefined;
  return [
    { rows: () => rowsOf(grids) },
    { labelled: true, keyed: true, columnNames, rows: () => rowsOf(records, keys) },
    { labelled: true, rows: () => others },
  ];
}

function collectKeys(lists: FoundList[], { path }: TextFile): string[] {
  const uses = new Map<string, number>();
  const records = lists.flatMap(({ items }) => items.filter(isObject));
  for (const record of records) for (const key in record) uses.set(key, (uses.get(key) ?? 0) + 1);
  checkKeyCount(path, uses.size);
  if (uses.size > 0 && Math.max(...uses.values()) * 2 <= records.length) throw differentKeys(path, 'share no key');
  return [...uses.keys()];
}

export function checkKeyCount(path: string, keys: number): void {
  if (keys > MOST_KEYS) throw differentKeys(path, `have over ${MOST_KEYS} keys`);
}

function differentKeys(path: string, fault: string): CannotRun {
  return new CannotRun(`${path}: its objects ${fault}; give each the same ones, such as "word" and "hint"`);
}

/** With no `heading`, the items are arrays of cells. */
function* rowsOf(lists: FoundList[], heading?: string[]): Generator<Row> {
  // Of several hints, the first is taken.
  const isHint = (heading ?? []).map((key) => roleOf(key) === 'hint' || mainRoleOf(key) === 'clue');
  const toHint = (value: unknown): string => toCell(Array.isArray(value) ? value[0] : value);
  for (const { path, category, items, hints, keys } of lists) {
    for (const [index, item] of items.entries()) {
      const place = keys ? joinPath(path, keys[index] as string) : `${path}[${index}]`;
      if (isString(item) && !item.trim()) continue;
      const row = makeRow(place, '');
      if (isString(item)) Object.assign(row, { cells: [toCell(item)], hint: toHint(hints?.[index]) });
      else if (heading && isObject(item)) {
        row.cells = heading.map((key, column) => (isHint[column] ? toHint : toCell)(item[key]));
        const isUnread = (value: unknown, column: number): unknown =>
          typeof value === 'object' && Object.keys(value ?? {}).length > Number(isHint[column]);
        row.unread = heading.filter((key, column) => isUnread(item[key], column)).map(quote);
      } else if (!heading && Array.isArray(item)) row.cells = item.map(toCell);
      else row.fault = 'not-text';
      for (const cell of [category, row.hint ?? '', ...row.cells]) row.fault ??= findTextFault(cell);
      row.text = row.cells.filter(isFilled).join(', ') || toCell(item) || describeValue(item);
      row.bare = isString(item) || row.cells.length === 0;
      row.category = category;
      yield row;
    }
  }
}
