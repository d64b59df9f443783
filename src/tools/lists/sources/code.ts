// Arrays of strings or objects in source code. The code is never run.
import { CannotRun } from '../../../core/errors.ts';
import type { TextFile } from '../../files/text-file.ts';
import { roleOf } from '../headings.ts';
import { mostly, sampleOf } from '../sample.ts';
import { hasLetter } from '../text-shape.ts';
import type { ListOptions, ListSource, Row } from '../word-list.ts';
import { dataTables } from './data.ts';
import { isObject } from './data-search.ts';
import { type Literal, parseLiterals } from './literals.ts';

const EXTENSIONS = /\.(py|[cm]?[jt]sx?|java|kt|scala|c|cc|cpp|h|hpp|cs|go|rs|rb|php|swift|dart|lua|pl|r|gd)$/i;

/** A line that gives a name to a bracket, in which a string or another bracket comes first. */
const ASSIGNMENT =
  /^[\w$ \t<>[\]:.,*&]{1,120}=[\w \t.<>[\]!]{0,60}[[{(]\s*(?:(?:\/\/|#).*\s*)?(?:["'`[{(]|\w+ ?: ?["'[])/m;

/** Single quotes and bare keys are not JSON, but they are clear as code. Strings in double quotes with no brackets are CSV. */
export const LOOSE_DATA = /^[\s[{]{0,99}(?:[[{]\s*'[^'\]]*'|\{\s*\w+:)|^\s*'[^'\r\n]*'\s*,\s*'/;

export function readCode(file: TextFile, options: ListOptions): ListSource | undefined {
  const { path, text } = file;
  const sample = sampleOf(text);
  const isLoose = LOOSE_DATA.test(sample);
  const isCode = ASSIGNMENT.test(sample) || (EXTENSIONS.test(path) && /[=[{(,:]\s*["'`]/.test(sample));
  if (!(isCode || isLoose) || options.delimiter) return undefined;

  const literals = parseLiterals(isLoose ? { path, text: `return [${text}\n]` } : file);
  // Those brackets were not needed if the text is one array or object.
  const [first, second] = isLoose ? ((literals[0]?.value ?? []) as unknown[]) : [];
  if (typeof first === 'object' && second === undefined) literals[0] = { name: '', value: first, start: 0 };
  const lists = chooseWordLists(literals);
  if (lists.length === 0)
    throw new CannotRun(
      `${path} looks like source code, but has no array of words; add --delimiter none if each line is a puzzle`,
    );
  const named = new Map<string, unknown>();
  for (const { name, value } of lists) named.set(named.has(name) ? `${name} ${named.size + 1}` : name, value);
  // The name of a file's only list is not a category.
  const root = lists.length === 1 ? lists[0]?.value : Object.fromEntries(named);
  const chosen = new Set(lists);
  const unread = literals.filter((literal) => literal.name && !chosen.has(literal));
  const rows = (): Row[] => unread.map(({ name }) => ({ place: name, text: `${name} = …`, cells: [], label: 'other' }));
  return { format: 'source code', tables: [...dataTables(root, path, options), { labelled: true, rows }] };
}

/** A program has other arrays too, such as its drawings and its alphabet. */
function chooseWordLists(literals: Literal[]): Literal[] {
  const stringsIn = (value: unknown): string[] => {
    if (typeof value === 'string') return [value];
    if (isObject(value) && Object.values(value).every(Number.isFinite)) return Object.keys(value);
    return typeof value === 'object' && value ? Object.values(value).slice(0, 50).flatMap(stringsIn) : [];
  };
  const isText = (text: string): boolean => text.length > 1 && hasLetter(text) && text.split('\n').length < 3;
  const worded = literals.filter(({ value }) => mostly(stringsIn(value), isText));
  const namesWords = ({ name }: Literal): boolean =>
    /(word|phrase|puzzle|vocab)(?!.*option)/i.test(name) || roleOf(name) === 'puzzle';
  return worded.some(namesWords) ? worded.filter((one) => namesWords(one) || roleOf(one.name) === 'hint') : worded;
}
