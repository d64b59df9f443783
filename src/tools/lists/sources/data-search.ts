// Finds the lists of words in nested data, and the category of each.
import { clueKey } from '../../../core/clues.ts';
import { CannotRun } from '../../../core/errors.ts';
import { quote } from '../../../core/text/wording.ts';
import { mainRoleOf, namesAnyList, roleOf } from '../headings.ts';
import { checkEntryCount, hasLetter } from '../measures.ts';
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

interface Found {
  lists: FoundList[];
  others: Row[];
}

/** Where a value stands in the data. */
type Position = Pick<FoundList, 'path' | 'category' | 'hints'>;

/** Finds each list, and makes a labelled row of each value that is in none. With `inMaps`, {"owl": "hoots"} is a list. */
export function findLists(root: unknown, file: string, options: ListOptions, inMaps: boolean): Found {
  const found: Found = { lists: [], others: [] };
  let total = 0;
  const addList = (list: FoundList): void => {
    found.lists.push(list);
    total += list.items.length;
  };
  const passOver = (place: string, value: unknown): void => {
    found.others.push({ place, text: toCell(value) || describeValue(value), cells: [], label: 'other' });
    total++;
  };

  function visit(value: unknown, at: Position, depth: number): void {
    if (depth > DEEPEST) throw nestedTooDeep(file);
    const map = isObject(value) && (inMaps || holdsRecords(value, depth, options)) && listFromMap(value, options);
    if (map) addList({ ...at, ...map });
    else if (isObject(value)) visitObject(value, at, depth);
    else if (!Array.isArray(value)) passOver(at.path || 'the top level', value);
    else if (value.some((item) => holdsLists(item, options))) visitGroups(value, at, depth);
    else addList({ ...at, items: value });
    checkEntryCount(file, total);
  }

  function visitGroups(groups: unknown[], { path, category }: Position, depth: number): void {
    for (const [index, group] of groups.entries()) {
      if (isObject(group) && !findGroupKeys(group) && keysOf(group, isString).length > 0)
        throw new CannotRun(
          `${file}: ${path}[${index}] is not one category with an array named "words"; if it is a word, name its key with --puzzle-column KEY`,
        );
      visit(group, { path: `${path}[${index}]`, category }, depth + 1);
    }
  }

  function visitObject(object: DataObject, { path, category }: Position, depth: number): void {
    const keys = Object.keys(object);
    const group = findGroupKeys(object);
    const hintKey = findHintsBeside(object);
    const hints = hintKey ? (object[hintKey] as unknown[]) : undefined;
    // The key of {"words": […]} is not a category, but "Phrases" beside "Places" is one.
    const hasOneList = keysOf(object, Array.isArray).length < 2 || hints;
    if (!group && !keys.some(namesAnyList)) refuseMixedMap(object, file, path);
    for (const key of keys) {
      if (key === hintKey || key === group?.name) continue;
      const [child, place] = [object[key], joinPath(path, key)];
      const name = group ? toCell(object[group.name]) : hasOneList && namesAnyList(key) ? category : key;
      if (group && key !== group.words) passOver(place, child);
      else visit(child, { path: place, category: name, hints }, depth + 1);
    }
  }

  visit(root, { path: '', category: '' }, 0);
  return found;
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

/** A lone key at the top only wraps the data. */
function holdsRecords(object: DataObject, depth: number, options: ListOptions): boolean {
  const values = Object.values(object);
  return (depth > 0 || values.length > 1) && values.every((value) => isRecord(value, options) || holdsDetails(value));
}

/** Whether the object has the hint or category of a word that is its key, as in {"owl": {"hint": "hoots"}}. */
function holdsDetails(value: unknown): boolean {
  if (!isObject(value) || keysOf(value, Array.isArray).some(namesAnyList)) return false;
  return Object.keys(value).some((key) => roleOf(key) === 'hint' || (mainRoleOf(key) && isString(value[key])));
}

/** Whether an item of an array is a group of words. In a word's own record, an array holds hints or other details. */
function holdsLists(value: unknown, options: ListOptions): boolean {
  if (Array.isArray(value)) return isObject(value[0]);
  if (!isObject(value) || isRecord(value, options)) return false;
  const isTranslated = keysOf(value, isString).some((key) => roleOf(key) === 'language');
  return keysOf(value, Array.isArray).some((key) => (isTranslated ? namesAnyList(key) : roleOf(key) !== 'hint'));
}

/** The keys of an object such as {"category": "Pets", "words": ["cat"]}. */
function findGroupKeys(object: DataObject): { name: string; words: string } | undefined {
  const [arrays, strings] = [keysOf(object, Array.isArray), keysOf(object, isString)];
  const known = strings.find((key) => (mainRoleOf(key) && roleOf(key) !== 'hint') || roleOf(key) === 'category');
  const [words, rival] = known && arrays.length === 1 ? arrays : arrays.filter(namesAnyList);
  const name = known ?? strings.find((key) => hasLetter(object[key] as string));
  return name && words && !rival && !findHintsBeside(object) ? { name, words } : undefined;
}

/** Reads an object as a list: its values are records, or its keys are numbers, or its keys are the words. */
function listFromMap(object: DataObject, options: ListOptions): Omit<FoundList, 'path' | 'category'> | undefined {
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
