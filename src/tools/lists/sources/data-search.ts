// Finds the lists of words in nested data, and the category of each.
import { clueKey } from '../../../core/clues.ts';
import { CannotRun } from '../../../core/errors.ts';
import { quote } from '../../../core/text/wording.ts';
import { mainRoleOf, namesAnyList, roleOf } from '../headings.ts';
import { hasLetter } from '../measures.ts';
import type { ListOptions, Row } from '../word-list.ts';

export const DEEPEST = 32;

/** Keys that describe a file, and are not words of its list. */
const SETTING = /title|name|version|author|source|licen[cs]e|lang|locale|date|url|schema|comment/i;

type DataObject = Record<string, unknown>;

/** An array whose items are words, records or rows of cells. */
export interface FoundList {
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

/** Gives each list in the value, and a labelled row for each value that is in no list, such as a version number. */
export function* findLists(value: unknown, at: Position, search: Search): Generator<FoundList | Row> {
  const { path, category, depth, hints } = at;
  const { file, options } = search;
  if (depth > DEEPEST) throw nestedTooDeep(file);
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

  const hintKey = findHintsBeside(object);
  const nested = keysOf(object, (child) => typeof child === 'object').length - (hintKey ? 1 : 0);
  if (!group && !keys.some(namesAnyList)) refuseMixedMap(object, search.file, path);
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

/** In {"chien": "dog", "maison": {…}} the keys are words, and the texts must not be passed over as if they were settings. */
function refuseMixedMap(object: DataObject, file: string, path: string): void {
  const texts = keysOf(object, isString).filter((key) => !SETTING.test(key) && !roleOf(key));
  const nested = keysOf(object, (child) => typeof child === 'object' && child !== null);
  if (nested[0] === undefined || texts.length < nested.length) return;
  throw new CannotRun(
    `${file}: ${joinPath(path, nested[0])} holds several values, but ${joinPath(path, texts[0] ?? '')} holds one text; give each word one hint, or each category one array`,
  );
}

/** In {"words": […], "hints": […]} the two arrays go side by side. Returns the key of the hints. */
function findHintsBeside(object: DataObject): string | undefined {
  const arrays = keysOf(object, Array.isArray);
  return arrays.length === 2 && arrays.some(namesAnyList) ? arrays.find((name) => roleOf(name) === 'hint') : undefined;
}

function passOver(place: string, value: unknown): Row {
  return { place, text: toCell(value) || describeValue(value), cells: [], label: 'other' };
}

/** Whether the object is one word with its details. */
function isRecord(value: unknown, { puzzleColumn }: ListOptions): boolean {
  if (!isObject(value)) return false;
  return keysOf(value, isString).some(
    (key) =>
      mainRoleOf(key) === 'puzzle' ||
      (puzzleColumn !== undefined && clueKey(key) === clueKey(puzzleColumn)) ||
      (roleOf(key) === 'puzzle' && !keysOf(value, Array.isArray).some(namesAnyList)),
  );
}

/** Whether the object has the hint or category of a word that is its key, as in {"owl": {"hint": "hoots"}}. */
function holdsDetails(value: unknown): boolean {
  if (!isObject(value) || keysOf(value, Array.isArray).some(namesAnyList)) return false;
  return Object.keys(value).some((key) => roleOf(key) === 'hint' || (mainRoleOf(key) && isString(value[key])));
}

function holdsLists(object: DataObject, options: ListOptions): boolean {
  return keysOf(object, Array.isArray).some((key) => roleOf(key) !== 'hint') && !isRecord(object, options);
}

/** The keys of an object such as {"category": "Pets", "words": ["cat"]}. With `anyNames`, unknown keys will do. */
function findGroupKeys(object: DataObject, anyNames: boolean): { name: string; words: string } | undefined {
  const [arrays, strings] = [keysOf(object, Array.isArray), keysOf(object, isString)];
  const [words, rival] = strings.length > 1 || arrays.length > 1 ? arrays.filter(namesAnyList) : arrays;
  if (!words || rival || findHintsBeside(object)) return undefined;
  const known = strings.find((key) => (mainRoleOf(key) && roleOf(key) !== 'hint') || roleOf(key) === 'category');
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
  if (isRecord(object, options) && keys.every(roleOf)) return { items: [object] };
  if (values.every((value) => isRecord(value, options))) return { items: values, keys };
  if (values.every(holdsDetails))
    return { items: keys.map((word, index) => ({ word, ...(values[index] as DataObject) })), keys };
  if (values.some(isObject)) return undefined;
  return keys.some(hasLetter) ? { items: keys, hints: values, keys } : { items: values, keys };
}

export function nestedTooDeep(where: string): CannotRun {
  return new CannotRun(`${where}: the data is nested over ${DEEPEST} deep; flatten it`);
}

/** A parser keeps only the last value of a key, so a list or a puzzle under an earlier one would vanish. */
export function checkRepeatedKey(path: string, object: { keys?: Set<string> }, key: string, isList: boolean): void {
  if (object.keys?.has(key))
    throw new CannotRun(`${path} has the key ${quote(key)} twice in one object; rename one, or make one list of both`);
  if (isList || mainRoleOf(key) === 'puzzle' || key === 'term') object.keys = (object.keys ?? new Set()).add(key);
}

/** Only text and numbers make a cell. A line break becomes a space, as it does in a table. */
export function toCell(value: unknown): string {
  if (isString(value))
    return value
      .replace(/[\r\n\v\u2028]+/g, ' ')
      .replace(/[\u200e\u200f]/g, '')
      .trim();
  return typeof value === 'number' ? String(value) : '';
}

export function describeValue(value: unknown): string {
  if (value === undefined) return 'code';
  if (value === null || typeof value === 'boolean') return String(value);
  return Array.isArray(value) ? 'an array' : isObject(value) ? 'an object' : `a ${typeof value}`;
}

export function joinPath(path: string, key: string): string {
  return /^[A-Za-z_]\w{0,59}$/.test(key) ? `${path && `${path}.`}${key}` : `${path}[${quote(key)}]`;
}

function keysOf(object: DataObject, test: (value: unknown) => boolean): string[] {
  return Object.keys(object).filter((key) => test(object[key]));
}

export function isString(value: unknown): value is string {
  return typeof value === 'string';
}

export function isObject(value: unknown): value is DataObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
