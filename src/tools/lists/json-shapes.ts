import * as z from 'zod/mini';
import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { namesPuzzles, roleOf } from './headings.ts';

export type JsonObject = Record<string, unknown>;

/** An array of words, each a string or an object whose keys are headings. */
interface WordArray {
  path: string;
  category: string;
  words: (string | JsonObject)[];
}

const SHAPES = 'a list is an array of strings or of objects, or an object of categories that hold such arrays';

/** The arrays of words in a JSON value. `puzzleKey` marks an object as a word, whatever else it holds. */
export function wordArrays(root: unknown, file: string, puzzleKey: (key: string) => boolean): WordArray[] {
  const object = z.object({});
  const word = z.union([z.string(), object]);
  const refuse = (path: string, cause: string): CannotRun =>
    new CannotRun(`${file}: ${path || 'the top level'} ${cause}; ${SHAPES}`);

  const inArray = (items: unknown, path: string, category: string): WordArray[] => {
    if (!Array.isArray(items)) throw refuse(path, `is ${kindOf(items)}`);
    // One at a time: a schema for the whole array would list the problems of a million items to report one.
    const bad = items.findIndex((item) => !word.safeParse(item).success);
    if (bad >= 0) throw refuse(`${path}[${bad}]`, `is ${kindOf(items[bad])}`);
    if (!items.some(holdsWords)) return [{ path, category, words: items }];
    return items.flatMap((item, index) => inGroup(item, `${path}[${index}]`));
  };

  const holdsWords = (item: unknown): boolean =>
    keysOf(item, Array.isArray).some((key) => roleOf(key) !== 'hint') && !keysOf(item, isString).some(puzzleKey);

  const inGroup = (item: unknown, path: string): WordArray[] => {
    const group = groupKeys(item);
    if (!group) throw refuse(path, 'is not one category with one array of words (--puzzle-column KEY names a word)');
    const { [group.name]: category, [group.words]: held } = item as JsonObject;
    return inArray(held, pathTo(path, group.words), category as string);
  };

  if (!object.safeParse(root).success) return inArray(root, '', '');
  if (groupKeys(root, true)) return inGroup(root, '');
  const categories = Object.entries(root as JsonObject);
  // The key of `{"words": […]}` is no category, but "Phrases" beside "Places" is.
  return categories.flatMap(([key, value]) =>
    inArray(value, pathTo('', key), categories.length === 1 && namesPuzzles(key) ? '' : key),
  );
}

/** The keys of an object such as `{"category": "Pets", "words": ["cat"]}`. Other names will do if nothing rivals them. */
function groupKeys(item: unknown, knownOnly = false): { name: string; words: string } | undefined {
  const [arrays, strings] = [keysOf(item, Array.isArray), keysOf(item, isString)];
  const [words, rival] = strings.length > 1 || arrays.length > 1 ? arrays.filter(namesPuzzles) : arrays;
  const known = strings.find((key) => roleOf(key) && roleOf(key) !== 'hint');
  const name = known ?? (knownOnly && !(words && namesPuzzles(words)) ? undefined : strings[0]);
  return words && name && !rival ? { name, words } : undefined;
}

function keysOf(item: unknown, test: (value: unknown) => boolean): string[] {
  return isString(item) ? [] : Object.keys(item as JsonObject).filter((key) => test((item as JsonObject)[key]));
}

function isString(value: unknown): boolean {
  return typeof value === 'string';
}

function pathTo(path: string, key: string): string {
  return /^[A-Za-z_]\w{0,59}$/.test(key) ? `${path && `${path}.`}${key}` : `${path}[${quote(key)}]`;
}

function kindOf(value: unknown): string {
  if (value === null || typeof value === 'boolean') return String(value);
  return Array.isArray(value) ? 'an array' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}
