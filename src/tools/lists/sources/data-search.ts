// Finds the lists of words in nested data, and the category of each.
import { clueKey } from '../../../core/clues.ts';
import { CannotRun } from '../../../core/errors.ts';
import { quote } from '../../../core/text/wording.ts';
import { mainRoleOf, namesAnyList, roleOf } from '../headings.ts';
import { checkEntryCount } from '../sample.ts';
import { hasLetter } from '../text-shape.ts';
import type { ListOptions, Row } from '../word-list.ts';
import { cleanText } from './text.ts';

export const DEEPEST = 32;

/** Keys that describe a file, and are not words of its list. */
const SETTING = /title|name|version|author|source|licen[cs]e|lang|locale|date|url|schema|comment/i;

type DataObject = Record<string, unknown>;

/** Its items are words, records or rows of cells. */
export interface FoundList {
  path: string;
  category: string;
  items: unknown[];
}

interface Found {
  lists: FoundList[];
  others: Row[];
}

/** Finds each list, and makes a labelled row of each value that is in none. With `inMaps`, {"owl": "hoots"} is a list. */
export function findLists(root: unknown, file: string, options: ListOptions, inMaps: boolean): Found {
  const found: Found = { lists: [], others: [] };
  let total = 0;
  const passOver = (place: string, value: unknown): void => {
    found.others.push({ place, text: describeValue(value), cells: [], label: 'other' });
    total++;
  };

  function visit(value: unknown, path: string, category: string, depth: number): void {
    if (depth > DEEPEST) throw nestedTooDeep(file);
    const items = isObject(value) ? itemsOfMap(value, options, inMaps) : value;
    if (Array.isArray(items) && !items.some((item) => holdsLists(item, options))) {
      found.lists.push({ path, category, items });
      total += items.length;
    } else if (isObject(value)) visitObject(value, path, category, depth);
    else if (!Array.isArray(value)) passOver(path || 'the top level', value);
    else {
      for (const [index, group] of value.entries()) {
        if (isObject(group) && !findGroupKeys(group) && keysOf(group, isString).length > 0)
          throw new CannotRun(
            `${file}: ${path}[${index}] is not one category with an array named "words"; if it is a word, name its key with --puzzle-column KEY`,
          );
        visit(group, `${path}[${index}]`, category, depth + 1);
      }
    }
    checkEntryCount(file, total);
  }

  function visitObject(object: DataObject, path: string, category: string, depth: number): void {
    const group = findGroupKeys(object);
    // The key of {"words": […]} is not a category, but "Phrases" beside "Places" is one.
    const hasOneList = keysOf(object, Array.isArray).length < 2;
    if (!group) refuseMixedMap(object, file, path);
    for (const [key, child] of Object.entries(object)) {
      const name = group ? toCell(object[group.name]) : hasOneList && namesAnyList(key) ? category : key;
      if (!group || key === group.words) visit(child, joinPath(path, key), name, depth + 1);
      else if (key !== group.name) passOver(joinPath(path, key), child);
    }
  }

  visit(root, '', '', 0);
  return found;
}

/** In {"chien": "dog", "maison": {…}} the keys are words, and the texts must not be passed over as if they were settings. */
function refuseMixedMap(object: DataObject, file: string, path: string): void {
  const texts = keysOf(object, isString).filter((key) => !SETTING.test(key) && !roleOf(key));
  const nested = keysOf(object, (child) => typeof child === 'object' && child !== null);
  if (nested[0] === undefined || nested.some(namesAnyList) || texts.length < nested.length) return;
  throw new CannotRun(
    `${file}: ${joinPath(path, nested[0])} holds several values, but ${joinPath(path, texts[0] ?? '')} holds one text; give each word one hint, or each category one array`,
  );
}

/** Whether the object is one word with its details. */
function isRecord(value: unknown, { puzzleColumn = '' }: ListOptions): boolean {
  if (!isObject(value)) return false;
  const namesWord = keysOf(value, Array.isArray).some(namesAnyList) ? mainRoleOf : roleOf;
  return keysOf(value, isString).some((key) => namesWord(key) === 'puzzle' || clueKey(key) === clueKey(puzzleColumn));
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
  const known = strings.find((key) => roleOf(key) === 'category');
  const [words, rival] = known && arrays.length === 1 ? arrays : arrays.filter(namesAnyList);
  const name = known ?? strings.find((key) => hasLetter(object[key] as string));
  return name && words && !rival ? { name, words } : undefined;
}

/** Makes an array of an object that is a list: its values are records, or its keys are the words. */
function itemsOfMap(object: DataObject, options: ListOptions, inMaps: boolean): unknown[] | undefined {
  const [keys, values] = [Object.keys(object), Object.values(object)];
  const [words, hints] = [keys.find(namesAnyList), keys.find((key) => roleOf(key) === 'hint')].map(
    (key = '') => object[key],
  );
  if (Array.isArray(words) && Array.isArray(hints)) return words.map((word, index) => ({ word, hint: hints[index] }));
  if (keys.length === 0 || (!inMaps && keys.length === 1)) return undefined;
  if (isRecord(object, options) && keys.every(roleOf)) return [object];
  if (values.every((value) => isRecord(value, options))) return values;
  if (values.every(holdsDetails)) return keys.map((word, index) => ({ word, ...(values[index] as DataObject) }));
  if (!inMaps || values.some(isObject)) return undefined;
  return keys.some(hasLetter) ? keys.map((word, index) => ({ word, hint: values[index] })) : values;
}

/** Whether the object has the hint or category of a word that is its key, as in {"owl": {"hint": "hoots"}}. */
function holdsDetails(value: unknown): boolean {
  if (!isObject(value) || keysOf(value, Array.isArray).some(namesAnyList)) return false;
  return Object.keys(value).some((key) => roleOf(key) === 'hint' || (mainRoleOf(key) && isString(value[key])));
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
  if (typeof value === 'number') return String(value);
  return isString(value) ? cleanText(value.replace(/[\r\n\v\u2028]+/g, ' ')).trim() : '';
}

export function describeValue(value: unknown): string {
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'an array' : 'an object';
  return toCell(value) || String(value ?? 'no value');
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
