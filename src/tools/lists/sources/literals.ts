// A scanner for the strings, arrays and objects of source code in most languages. It only matches quotes and brackets.
import { CannotRun } from '../../../core/errors.ts';
import { lineNumberAt } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { MOST_ENTRIES } from '../measures.ts';
import { checkRepeatedKey, DEEPEST, nestedTooDeep } from './data-search.ts';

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

export interface Literal {
  name: string;
  value: unknown;
}

/** Finds the arrays and objects that are given a name, returned or exported, or that stand alone. */
export function parseLiterals({ path, text }: TextFile): Literal[] {
  const literals: (Literal & { start: number })[] = [];
  const outer: { bracket: string; start: number; tokens: Token[] }[] = [];
  let tokens: Token[] = [];
  let count = 0;
  const unclosedUntil = new Map<string, number>();
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [token] = match;
    if (match.groups?.comment) continue;
    if (++count > MOST_TOKENS) throw new CannotRun(`${path} has too much code in it; save its words as JSON or CSV`);
    if (match.groups?.opening) {
      tokens.push(scanString(text, token, unclosedUntil));
    } else if (token === '[' || token === '{' || token === '(') {
      if (outer.push({ bracket: token, start: match.index, tokens }) > DEEPEST)
        throw nestedTooDeep(`${path}:${lineNumberAt(text, match.index)}`);
      tokens = [];
    } else if (token === CLOSING[outer.at(-1)?.bracket ?? '']) {
      const { bracket, start, tokens: before } = outer.pop() as (typeof outer)[number];
      const value = evaluateBracket(path, bracket, tokens);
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
  const unclosed = outer.at(-1);
  if (!unclosed) return literals;
  throw new CannotRun(
    `${path}:${lineNumberAt(text, unclosed.start)}: this bracket is never closed, so the code seems to be cut off`,
  );
}

/**
 * Reads the string whose opening quote was just matched. A quote that is not closed in time is only a sign.
 * `unclosedUntil` remembers how far such a search went, so that no text is searched twice.
 */
function scanString(text: string, quote: string, unclosedUntil: Map<string, number>): Token {
  const start = TOKEN.lastIndex;
  if (start < (unclosedUntil.get(quote) ?? 0)) return quote;
  const spansLines = quote.length === 3 || quote === '`';
  let at = start;
  for (; at < text.length && (spansLines || (text[at] !== '\n' && text[at] !== '\r')); at++) {
    if (text[at] === '\\') at += text.startsWith('\r\n', at + 1) ? 2 : 1;
    else if (text.startsWith(quote, at)) {
      TOKEN.lastIndex = at + quote.length;
      const unescapeOne = (_: string, code?: string, letter = ''): string =>
        code ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[letter] ?? letter);
      return { value: text.slice(start, at).replace(/\\(?:(u[\da-f]{4}|x[\da-f]{2})|\r?\n|(.))/gi, unescapeOne) };
    }
  }
  unclosedUntil.set(quote, at);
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
  // In JSON Lines, one array or object follows another from the start of the file.
  const follows = typeof last === 'object' && last.bracket && (bracket === '{' || typeof tokens[0] === 'object');
  const isAlone = last === undefined || last === ',' || (follows && bracket !== '(');
  if (isAlone) return isOutermost ? '' : undefined;
  const before = tokens
    .slice(-24)
    .map((token) => (typeof token === 'string' ? token : token.bracket === '[' ? '[]' : '?'))
    .join(' ');
  return NAME_BEFORE[bracket]?.exec(before)?.[1];
}

/** The array or object that the tokens of a bracket make, or undefined if they are mostly other code. */
function evaluateBracket(path: string, bracket: string, tokens: Token[]): unknown {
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
  if (tokens.includes(';') || unreadable * 2 > items.length + pairs.length) return undefined;
  const object = {};
  for (const [key, item] of pairs) checkRepeatedKey(path, object, key, typeof item === 'object');
  return pairs.length > 0 || (bracket === '{' && items.length === 0) ? Object.fromEntries(pairs) : items;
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
