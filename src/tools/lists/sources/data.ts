// Finds the lists of words in nested data. JSON, YAML and source code all come here once they are parsed.
import { clueKey } from '../../../core/clues.ts';
import { CannotRun } from '../../../core/errors.ts';
import { LazyProblem, type Problem } from '../../../core/rules.ts';
import { quote } from '../../../core/text/wording.ts';
import { textProblem } from '../../csv/rows.ts';
import type { TextFile } from '../../files/text-file.ts';
import {
  furtherRoleOf,
  mainRoleOf,
  namesAnyList,
  namesHints,
  namesPuzzles,
  namesPuzzlesInAnyLanguage,
} from '../headings.ts';
import { checkEntryCount, hasLetter, isFilled } from '../measures.ts';
import type { ListOptions, Row, Table } from '../word-list.ts';

export const DEEPEST = 32;
export const MOST_KEYS = 200;

type DataObject = Record<string, unknown>;

/** An array whose items are words, records or rows of cells. */
interface FoundList {
  path: string;
  category: string;
  items: unknown[];
  /** The hints of the items, if they stand in an array of their own. */
  hints?: unknown[];
  /** The key of each item, if the list was an object. */
  keys?: string[];
}

/** Where a value stands in the data. */
interface Position extends Pick<FoundList, 'path' | 'category' | 'hints'> {
  depth: number;
  inArray?: boolean;
}

/** What the search needs to know besides the value at hand. */
interface Search {
  file: string;
  options: ListOptions;
  /** An object such as {"owl": "night bird"} counts as a list. */
  inMaps: boolean;
}

export function dataTables(root: unknown, file: TextFile, options: ListOptions): Table[] {
  const search = (inMaps: boolean): Iterable<FoundList | Row> =>
    findLists(root, { path: '', category: '', depth: 0 }, { file: file.path, options, inMaps });
  // In a file that has an array, an object of texts is metadata.
  let { lists, others } = collectLists(search(false), file);
  if (lists.length === 0) ({ lists, others } = collectLists(search(true), file));
  if (lists.length === 0)
    throw new CannotRun(
      `${file.path} holds no list of words; a list is an array of strings or of objects, alone or inside objects`,
    );

  const isGrid = ({ items }: FoundList): boolean => items.length > 0 && items.every(Array.isArray);
  const [grids, records] = [lists.filter(isGrid), lists.filter((list) => !isGrid(list))];
  const keys = collectKeys(records, file);
  const tables: Table[] = [
    {
      kind: 'labelled',
      rows: () => rowsOf(records, keys, file),
      heading: keys.length > 0 ? keys : undefined,
      keyed: true,
    },
    { kind: 'labelled', rows: () => others },
  ];
  return grids.length > 0 ? [{ kind: 'labelled', rows: () => rowsOf(grids, undefined, file) }, ...tables] : tables;
}

function collectLists(found: Iterable<FoundList | Row>, { path }: TextFile): { lists: FoundList[]; others: Row[] } {
  const lists: FoundList[] = [];
  const others: Row[] = [];
  let total = 0;
  for (const one of found) {
    if ('items' in one) lists.push(one);
    else others.push(one);
    total += 'items' in one ? one.items.length : 1;
    checkEntryCount(path, total);
  }
  return { lists, others };
}

/** Gives each list in the value, and a labelled row for each value that is in no list, such as a version number. */
function* findLists(value: unknown, at: Position, search: Search): Generator<FoundList | Row> {
  const { path, category, depth, hints } = at;
  const { file, options } = search;
  if (depth > DEEPEST) throw new CannotRun(`${file} is nested over ${DEEPEST} deep; flatten it`);
  if (isObject(value)) return yield* findListsInObject(value, at, search);
  if (!Array.isArray(value)) return yield passOver(path || 'the top level', value);
  if (!value.some((item) => isObject(item) && holdsLists(item, options)))
    return yield { path, category, items: value, hints };
  for (const [index, item] of value.entries()) {
    const place = `${path}[${index}]`;
    if (isObject(item) && !findGroupKeys(item, true) && keysOf(item, isString).length > 0)
      throw new CannotRun(
        `${file}: ${place} is not one category with one array of words; if it is a word, name its key with --puzzle-column KEY`,
      );
    yield* findLists(item, { path: place, category, depth: depth + 1, inArray: true }, search);
  }
}

function* findListsInObject(
  object: DataObject,
  { path, category, depth, inArray }: Position,
  search: Search,
): Generator<FoundList | Row> {
  const keys = Object.keys(object);
  const holdsRecords =
    keys.every((key) => isRecord(object[key], search.options) || holdsDetails(object[key])) &&
    (depth > 0 || keys.length > 1);
  const map = (search.inMaps || holdsRecords) && listFromMap(object, search.options);
  if (map) return yield { path, category, ...map };

  const group = findGroupKeys(object, Boolean(inArray));
  const arrays = keysOf(object, Array.isArray);
  // In {"words": […], "hints": […]} the two arrays go side by side.
  const hintKey = arrays.length === 2 ? arrays.find(namesHints) : undefined;
  const nested = keysOf(object, (child) => typeof child === 'object').length - (hintKey ? 1 : 0);
  for (const key of keys) {
    const [child, place] = [object[key], joinPath(path, key)];
    if (key === hintKey || key === group?.name) continue;
    // The key of {"words": […]} is not a category, but "Phrases" beside "Places" is one.
    const isWrapper = namesAnyList(key) && (nested < 2 || arrays.length < 2);
    const name = group ? toCell(object[group.name]) : isWrapper ? category : key;
    const hints = hintKey ? (object[hintKey] as unknown[]) : undefined;
    if (group && key !== group.words) yield passOver(place, child);
    else yield* findLists(child, { path: place, category: name, depth: depth + 1, hints }, search);
  }
}

function passOver(place: string, value: unknown): Row {
  return { place, text: toCell(value) || describeValue(value), cells: [], label: 'other' };
}

/** Whether the object is one word with its details. */
function isRecord(value: unknown, { puzzleColumn }: ListOptions): boolean {
  if (!isObject(value)) return false;
  return keysOf(value, isString).some(
    (key) =>
      namesPuzzles(key) ||
      (puzzleColumn !== undefined && clueKey(key) === clueKey(puzzleColumn)) ||
      (namesPuzzlesInAnyLanguage(key) && !keysOf(value, Array.isArray).some(namesAnyList)),
  );
}

/** Whether the object has the hint or category of a word that is its key, as in {"owl": {"hint": "hoots"}}. */
function holdsDetails(value: unknown): boolean {
  if (!isObject(value) || keysOf(value, Array.isArray).some(namesAnyList)) return false;
  return Object.keys(value).some((key) => namesHints(key) || (mainRoleOf(key) && isString(value[key])));
}

function holdsLists(object: DataObject, options: ListOptions): boolean {
  return keysOf(object, Array.isArray).some((key) => !namesHints(key)) && !isRecord(object, options);
}

/** The keys of an object such as {"category": "Pets", "words": ["cat"]}. With `anyNames`, unknown keys will do. */
function findGroupKeys(object: DataObject, anyNames: boolean): { name: string; words: string } | undefined {
  const [arrays, strings] = [keysOf(object, Array.isArray), keysOf(object, isString)];
  const [words, rival] = strings.length > 1 || arrays.length > 1 ? arrays.filter(namesAnyList) : arrays;
  if (!words || rival || arrays.some(namesHints)) return undefined;
  const known = strings.find((key) => (mainRoleOf(key) && !namesHints(key)) || furtherRoleOf(key) === 'category');
  const name =
    known ?? (anyNames || namesAnyList(words) ? strings.find((key) => hasLetter(object[key] as string)) : undefined);
  return name ? { name, words } : undefined;
}

/** Reads an object as a list: its values are records, or its keys are numbers, or its keys are the words. */
function listFromMap(
  object: DataObject,
  options: ListOptions,
): Pick<FoundList, 'items' | 'keys' | 'hints'> | undefined {
  const [keys, values] = [Object.keys(object), Object.values(object)];
  if (keys.length === 0) return undefined;
  if (isRecord(object, options) && keys.every((key) => mainRoleOf(key) ?? furtherRoleOf(key)))
    return { items: [object] };
  if (values.every((value) => isRecord(value, options))) return { items: values, keys };
  if (values.every(holdsDetails))
    return { items: keys.map((word, index) => ({ word, ...(values[index] as DataObject) })), keys };
  if (values.some(isObject)) return undefined;
  return keys.some(hasLetter) ? { items: keys, hints: values, keys } : { items: values, keys };
}

function collectKeys(lists: FoundList[], { path }: TextFile): string[] {
  const keys = new Set<string>();
  for (const { items } of lists) {
    for (const item of items) if (isObject(item)) for (const key in item) keys.add(key);
  }
  checkKeyCount(path, keys.size);
  return [...keys];
}

export function checkKeyCount(path: string, keys: number): void {
  if (keys > MOST_KEYS)
    throw new CannotRun(
      `${path}: its objects have over ${MOST_KEYS} keys; give each the same ones, such as "word" and "hint"`,
    );
}

/** With no `heading`, the items are arrays of cells. */
function* rowsOf(lists: FoundList[], heading: string[] | undefined, file: TextFile): Generator<Row> {
  // Of several hints, the first is taken.
  const isHint = (heading ?? []).map((key) => namesHints(key) || mainRoleOf(key) === 'clue');
  const toHint = (value: unknown): string => toCell(Array.isArray(value) ? value[0] : value);
  for (const { path, category, items, hints, keys } of lists) {
    for (const [index, item] of items.entries()) {
      const place = keys ? joinPath(path, keys[index] as string) : `${path}[${index}]`;
      let cells: string[] = [];
      let problem: Problem | undefined;
      if (isString(item)) cells = [toCell(item), toHint(hints?.[index])];
      else if (heading && isObject(item))
        cells = heading.map((key, column) => (isHint[column] ? toHint : toCell)(item[key]));
      else if (!heading && Array.isArray(item)) cells = item.map(toCell);
      else problem = new LazyProblem('empty-puzzle', () => `this item is ${describeValue(item)}, and not text`);
      if (isString(item) && !item.trim()) continue;
      for (const cell of [category, ...cells]) problem ??= textProblem(cell, file);
      const text = cells.filter(isFilled).join(', ') || toCell(item) || describeValue(item);
      yield { place, text, cells, category, bare: isString(item) || cells.length === 0, problem };
    }
  }
}

/** Only text and numbers make a cell. A line break becomes a space, as it does in a table. */
export function toCell(value: unknown): string {
  if (isString(value)) return value.replace(/[\r\n]+/g, ' ').trim();
  return typeof value === 'number' ? String(value) : '';
}

function describeValue(value: unknown): string {
  if (value === undefined) return 'code';
  if (value === null || typeof value === 'boolean') return String(value);
  return Array.isArray(value) ? 'an array' : isObject(value) ? 'an object' : `a ${typeof value}`;
}

function joinPath(path: string, key: string): string {
  return /^[A-Za-z_]\w{0,59}$/.test(key) ? `${path && `${path}.`}${key}` : `${path}[${quote(key)}]`;
}

function keysOf(object: DataObject, test: (value: unknown) => boolean): string[] {
  return Object.keys(object).filter((key) => test(object[key]));
}

function isString(value: unknown): value is string {
  return typeof value === 'string';
}

export function isObject(value: unknown): value is DataObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
