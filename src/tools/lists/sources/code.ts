// Arrays of strings or objects in source code. The code is only scanned for quotes and brackets, and is never run.
import { CannotRun } from '../../../core/errors.ts';
import { lineNumberAt } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { namesHints, namesPuzzlesInAnyLanguage } from '../headings.ts';
import { hasLetter, MOST_ENTRIES, mostly } from '../measures.ts';
import type { ListOptions, Row, Source } from '../word-list.ts';
import { DEEPEST, dataTables, isObject } from './data.ts';
import { sampleOf } from './lines.ts';

const EXTENSIONS = /\.(py|[cm]?[jt]sx?|java|kt|scala|c|cc|cpp|h|hpp|cs|go|rs|rb|php|swift|dart|lua|pl|r|gd)$/i;

/** A line that gives a name to a bracket, in which a string or another bracket comes first. */
const ASSIGNMENT =
  /^[\w$ \t<>[\]:.,*&]{1,120}=[\w \t.<>[\]!]{0,60}[[{(]\s*(?:(?:\/\/|#).*\s*)?(?:["'`[{(]|\w+ ?: ?["'[])/m;

/** Strings with commas between them and no brackets. In double quotes they would be CSV. */
const BARE_STRINGS = /^\s*'[^'\r\n]*'\s*,\s*'/;

const TOKEN = new RegExp(
  [
    /(?<comment>\/\/.*|#.*|--\s.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S])))/,
    /(?<opening>"""|'''|["'`])/,
    /(?<word>[\w$\u00c0-\uffff]+)/,
    /=>|[=!<>]=+|\S/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

const MOST_TOKENS = 2 * MOST_ENTRIES;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: ' ' };
const CLOSING: Record<string, string> = { '[': ']', '{': '}', '(': ')' };

/** A name, perhaps its type, an equals sign, and what may stand between that and each kind of bracket. */
const NAME_BEFORE = Object.fromEntries(
  Object.entries({
    '[': /(vec !|&|< \w+ >)?/,
    '{': /((new )?(\[\] )?[\w .<>,]*(\[\]|\?)?( \[\])?)?/,
    '(': /(([\w .<>]* )?(asList|of|\w+Of|array|c|set|list|tuple|freeze))?/,
  }).map(([bracket, { source }]) => [bracket, new RegExp(`(?:^| )([^ ]+)(?: \\[\\])*(?: :[^=;]*)? = ?${source}$`)]),
);

/** A word, a sign, or the value of a string or of a whole bracket. */
type Token = string | { value: unknown; bracket?: string };

interface Literal {
  name: string;
  value: unknown;
}

export function readCode(file: TextFile, options: ListOptions): Source | undefined {
  const sample = sampleOf(file.text);
  const isBare = BARE_STRINGS.test(sample);
  const isCode = EXTENSIONS.test(file.path) ? /[=[{(]/.test(sample) && /["'`]/.test(sample) : ASSIGNMENT.test(sample);
  if (!(isCode || isBare) || (options.delimiter ?? 'auto') !== 'auto') return undefined;

  const { literals, unclosed } = parseLiterals(isBare ? { ...file, text: `[${file.text}\n]` } : file);
  if (unclosed !== undefined)
    throw new CannotRun(
      `${file.path}:${lineNumberAt(file.text, unclosed)}: this bracket is never closed, so the code seems to be cut off`,
    );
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
  return { format: 'source code', tables: [...dataTables(root, file, options), { kind: 'labelled', rows }] };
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
    /(word|phrase|puzzle|vocab)(?!.*option)/i.test(name) || namesPuzzlesInAnyLanguage(name);
  return worded.some(namesWords) ? worded.filter((literal) => namesWords(literal) || namesHints(literal.name)) : worded;
}

/** Finds the arrays and objects that are given a name, returned or exported, or that stand alone. */
export function parseLiterals({ path, text }: TextFile): {
  literals: Literal[];
  unclosed?: number;
  isOnlyData: boolean;
} {
  const literals: (Literal & { start: number })[] = [];
  const outer: { bracket: string; start: number; tokens: Token[] }[] = [];
  let tokens: Token[] = [];
  let count = 0;
  let hasCode = false;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [token] = match;
    if (match.groups?.comment) continue;
    if (++count > MOST_TOKENS) throw new CannotRun(`${path} has too much code in it; save its words as JSON or CSV`);
    if (match.groups?.opening) {
      tokens.push(scanString(text, token));
    } else if (token === '[' || token === '{' || token === '(') {
      if (outer.push({ bracket: token, start: match.index, tokens }) > DEEPEST)
        throw new CannotRun(
          `${path}:${lineNumberAt(text, match.index)}: brackets are nested over ${DEEPEST} deep; flatten them`,
        );
      tokens = [];
    } else if (token === CLOSING[outer.at(-1)?.bracket ?? '']) {
      const { bracket, start, tokens: before } = outer.pop() as (typeof outer)[number];
      const { value, isClean } = evaluateBracket(bracket, tokens);
      hasCode ||= !isClean;
      tokens = before;
      const name = findName(before, bracket, outer.length === 0);
      if (value !== undefined && name !== undefined) {
        // The lists inside this one are now part of it.
        while ((literals.at(-1)?.start ?? -1) > start) literals.pop();
        literals.push({ name, value, start });
      }
      tokens.push({ value, bracket });
    } else tokens.push(token);
    // "owl yak".split() is a common way to write a list in Python.
    const name = splitLastString(tokens);
    if (name !== undefined)
      literals.push({ name, value: (tokens.at(-1) as { value: unknown }).value, start: match.index });
  }
  const isOnlyData =
    !hasCode && outer.length === 0 && tokens.every((token) => typeof token !== 'string' || ',;\x1a'.includes(token));
  return { literals, unclosed: outer.at(-1)?.start, isOnlyData: isOnlyData && literals.length > 0 };
}

/** Reads the string whose opening quote was just matched. A quote that is not closed in time is only a sign. */
function scanString(text: string, quote: string): Token {
  const start = TOKEN.lastIndex;
  const spansLines = quote.length === 3 || quote === '`';
  for (let at = start; at < text.length && (spansLines || (text[at] !== '\n' && text[at] !== '\r')); at++) {
    if (text[at] === '\\') at += text.startsWith('\r\n', at + 1) ? 2 : 1;
    else if (text.startsWith(quote, at)) {
      TOKEN.lastIndex = at + quote.length;
      const unescapeOne = (_: string, code?: string, letter = ''): string =>
        code ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[letter] ?? letter);
      return { value: text.slice(start, at).replace(/\\(?:(u[\da-f]{4}|x[\da-f]{2})|\r?\n|(.))/gi, unescapeOne) };
    }
  }
  return quote;
}

/** Replaces a string and the call of `split` after it by an array, and returns the name that it is given, if any. */
function splitLastString(tokens: Token[]): string | undefined {
  if (tokens.at(-2) !== 'split' || tokens.at(-3) !== '.') return undefined;
  const [string, call] = [tokens.at(-4), tokens.at(-1)];
  if (typeof string !== 'object' || typeof string.value !== 'string' || typeof call !== 'object') return undefined;
  const [separator] = Array.isArray(call.value) ? call.value : [];
  tokens.length -= 4;
  const name = findName(tokens, '[', false);
  tokens.push({ value: string.value.trim().split(typeof separator === 'string' ? separator : /\s+/), bracket: '[' });
  return name;
}

/** The name that the tokens before a bracket give to it. It is empty for one with no name, and undefined for a part of other code. */
function findName(tokens: Token[], bracket: string, isOutermost: boolean): string | undefined {
  const last = tokens.at(-1);
  if (last === 'return' || last === 'default') return '';
  const isAlone =
    last === undefined || (typeof last === 'object' && last.bracket === bracket && bracket === '{') || last === ',';
  if (isAlone) return isOutermost ? '' : undefined;
  const before = tokens
    .slice(-24)
    .map((token) => (typeof token === 'string' ? token : token.bracket === '[' ? '[]' : '?'))
    .join(' ');
  return NAME_BEFORE[bracket]?.exec(before)?.[1];
}

/** The array or object that the tokens of a bracket make, or undefined if they are mostly other code. */
function evaluateBracket(bracket: string, tokens: Token[]): { value: unknown; isClean: boolean } {
  const items: unknown[] = [];
  const pairs: [string, unknown][] = [];
  let unreadable = 0;
  for (let from = 0, to = 0; from < tokens.length; from = to + 1) {
    to = tokens.indexOf(',', from);
    if (to < 0) to = tokens.length;
    const [key, sign] = [tokens[from], tokens[from + 1]];
    const isPair = sign === ':' || sign === '=' || sign === '=>';
    const value = evaluateItem(tokens.slice(isPair ? from + 2 : from, to));
    if (value === undefined) unreadable++;
    // In an array, `first = {…}` is an item that is also given a name.
    if (isPair && !(sign === '=' && bracket === '['))
      pairs.push([String(typeof key === 'object' ? key.value : key), value]);
    else items.push(value);
  }
  const isCode = tokens.includes(';') || unreadable * 2 > items.length + pairs.length;
  const value = isCode
    ? undefined
    : pairs.length > 0 || (bracket === '{' && items.length === 0)
      ? Object.fromEntries(pairs)
      : items;
  return { value, isClean: !isCode && unreadable === 0 && (pairs.length === 0 || items.length === 0) };
}

function evaluateItem(tokens: Token[]): unknown {
  const last = tokens.at(-1);
  const words = tokens.slice(0, -1);
  if (!words.every((token) => typeof token === 'string')) return undefined;
  // Words before a string or a bracket are a prefix or a constructor, as in u"owl" and new Word("owl", "Hoots").
  if (typeof last === 'object')
    return /^(new )?[\w .!@&]*$/.test(words.join(' ')) && words.length < 5 ? last.value : undefined;
  const text = tokens.join('');
  if (/^-?\d[\d.]*$/.test(text)) return Number(text);
  return /^(true|false|null|none|nil)$/i.test(text) ? null : undefined;
}
