// Arrays of strings or objects in source code. The code is never run.
import { CannotRun } from '../../../core/errors.ts';
import type { TextFile } from '../../files/text-file.ts';
import { roleOf } from '../headings.ts';
import { hasLetter, mostly, sampleOf } from '../measures.ts';
import type { ListOptions, ListSource, Row } from '../word-list.ts';
import { dataTables } from './data.ts';
import { isObject } from './data-search.ts';
import { type Literal, parseLiterals } from './literals.ts';

const EXTENSIONS = /\.(py|[cm]?[jt]sx?|java|kt|scala|c|cc|cpp|h|hpp|cs|go|rs|rb|php|swift|dart|lua|pl|r|gd)$/i;

/** A line that gives a name to a bracket, in which a string or another bracket comes first. */
const ASSIGNMENT =
  /^[\w$ \t<>[\]:.,*&]{1,120}=[\w \t.<>[\]!]{0,60}[[{(]\s*(?:(?:\/\/|#).*\s*)?(?:["'`[{(]|\w+ ?: ?["'[])/m;

/** Strings with commas between them and no brackets. In double quotes they would be CSV. */
const BARE_STRINGS = /^\s*'[^'\r\n]*'\s*,\s*'/;

/** Single quotes and bare keys are not JSON, but they are clear as code. */
export const LOOSE_DATA = /^[\s[{]{0,99}(?:[[{]\s*'[^'\]]*'|\{\s*\w+:)/;

export function readCode(file: TextFile, options: ListOptions): ListSource | undefined {
  const sample = sampleOf(file.text);
  const isBare = BARE_STRINGS.test(sample);
  const isLoose = LOOSE_DATA.test(sample);
  const isCode = ASSIGNMENT.test(sample) || (EXTENSIONS.test(file.path) && /[=[{(,:]\s*["'`]/.test(sample));
  if (!(isCode || isBare || isLoose) || options.delimiter) return undefined;

  const literals = parseLiterals(isBare ? { ...file, text: `[${file.text}\n]` } : file);
  if (isLoose && !isCode && (literals.length !== 1 || !/[\]}]\W*$/.test(file.text.slice(-200))))
    throw new CannotRun(`${file.path} is not one array or object; put all its words inside one pair of brackets`);
  const lists = chooseWordLists(literals);
  if (lists.length === 0)
    throw new CannotRun(
      `${file.path} looks like source code, but has no array of words; add --delimiter none if each line is a puzzle`,
    );

  const named = new Map<string, unknown>();
  for (const { name, value } of lists) named.set(named.has(name) ? `${name} ${named.size + 1}` : name, value);
  // The name of a file's only list is not a category.
  const root = lists.length === 1 ? lists[0]?.value : Object.fromEntries(named);
  const chosen = new Set(lists);
  const unread = literals.filter(
    (literal) => literal.name && !chosen.has(literal) && Object.keys(literal.value as object).length > 0,
  );
  const rows = (): Row[] => unread.map(({ name }) => ({ place: name, text: `${name} = …`, cells: [], label: 'other' }));
  return { format: 'source code', tables: [...dataTables(root, file, options), { labelled: true, rows }] };
}

/** A program has other arrays too, such as its drawings and its alphabet. */
function chooseWordLists(literals: Literal[]): Literal[] {
  const stringsIn = (value: unknown): unknown[] =>
    typeof value === 'object' && value ? Object.values(value).slice(0, 50).flatMap(stringsIn) : [value];
  const isText = (value: unknown): boolean =>
    typeof value === 'string' && value.length > 1 && hasLetter(value) && value.split('\n').length < 3;
  const worded = literals.filter(({ value }) => {
    const strings = stringsIn(value).filter((one) => typeof one === 'string');
    return mostly(strings, isText) || (strings.length === 0 && isObject(value) && mostly(Object.keys(value), isText));
  });
  const namesWords = ({ name }: Literal): boolean =>
    /(word|phrase|puzzle|vocab)(?!.*option)/i.test(name) || roleOf(name) === 'puzzle';
  return worded.some(namesWords)
    ? worded.filter((literal) => namesWords(literal) || roleOf(literal.name) === 'hint')
    : worded;
}
