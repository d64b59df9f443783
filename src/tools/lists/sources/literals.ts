// A scanner for the strings, arrays and objects of source code in most languages. It only matches quotes and brackets.
import { CannotRun } from '../../../core/errors.ts';
import { lineNumberAt } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { MOST_ENTRIES, mostly } from '../sample.ts';
import { checkRepeatedKey, DEEPEST, nestedTooDeep } from './data-search.ts';

const COMMENT = /\/\/.*|#.*|--\s.*|\/\*[\s\S]*?(?:\*\/|$)/;
/** A quote that is not closed runs to the end of its line, so that no text is searched twice. In Rust, &'a is no string. */
const STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|`[^`]*`|"(?:\\.|[^"\\\r\n]+)*"?|(?<![&<])'(?:\\.|[^'\\\r\n]+)*'?/;
/** `"owl yak".split()` is a common way to write a list in Python. */
const SPLIT = /\.split\((?:["'](?<separator>.{1,4}?)["'])?\)/;
const TOKEN = new RegExp(
  `(?<comment>${COMMENT.source})|(?<string>${STRING.source})(?<split>${SPLIT.source})?|[\\w$\\xc0-\\uffff]+|=>|[=!<>]=+|\\S`,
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
  start: number;
}

/** Finds the arrays and objects that are given a name, returned or exported. */
export function parseLiterals({ path, text }: TextFile): Literal[] {
  const literals: Literal[] = [];
  const outer: { bracket: string; start: number; tokens: Token[] }[] = [];
  let tokens: Token[] = [];
  let count = 0;
  const addBracket = (value: unknown, bracket: string, start: number): void => {
    const name = value === undefined ? undefined : findName(tokens, bracket);
    // The lists inside this one are now part of it.
    while (name !== undefined && (literals.at(-1)?.start ?? -1) > start) literals.pop();
    if (name !== undefined) literals.push({ name, value, start });
    tokens.push({ value, bracket });
  };
  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    const { comment, string = '', split, separator } = groups;
    if (++count > MOST_TOKENS) throw new CannotRun(`${path} has too much code in it; save its words as JSON or CSV`);
    if (split) addBracket(readString(string).split(separator ? readString(separator) : /\s+/), '[', index);
    else if (string) tokens.push({ value: readString(string) });
    else if (Object.hasOwn(CLOSING, token)) {
      if (outer.push({ bracket: token, start: index, tokens }) > DEEPEST)
        throw nestedTooDeep(`${path}:${lineNumberAt(text, index)}`);
      tokens = [];
    } else if (token === CLOSING[outer.at(-1)?.bracket ?? '']) {
      const { bracket, start, tokens: before } = outer.pop() as (typeof outer)[number];
      const value = evaluateBracket(path, bracket, tokens);
      tokens = before;
      addBracket(value, bracket, start);
    } else if (!comment) tokens.push(token);
  }
  const unclosed = outer.at(-1);
  if (!unclosed) return literals;
  throw new CannotRun(
    `${path}:${lineNumberAt(text, unclosed.start)}: this bracket is never closed, so the code seems to be cut off`,
  );
}

function readString(token: string): string {
  return token
    .replace(/^("""|'''|["'`])(.*)\1$/s, '$2')
    .replace(/\\(?:(u[\da-f]{4}|x[\da-f]{2})|\r?\n|(.))/gi, (_, code?: string, letter = '') =>
      code ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (ESCAPES[letter] ?? letter),
    );
}

/** The name that the tokens before a bracket give to it. It is empty for one with no name, and undefined for a part of other code. */
function findName(tokens: Token[], bracket: string): string | undefined {
  const last = tokens.at(-1);
  if (last === 'return' || last === 'default') return '';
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
  for (let from = 0, to = 0; from < tokens.length; from = to + 1) {
    to = tokens.indexOf(',', from);
    if (to < 0) to = tokens.length;
    const [key, sign] = [tokens[from], tokens[from + 1]];
    // In an array, `first = {…}` is an item that is also given a name.
    const hasKey = sign === ':' || sign === '=>' || sign === '=';
    const value = evaluateItem(tokens.slice(hasKey ? from + 2 : from, to));
    if (!hasKey || (sign === '=' && bracket === '[')) items.push(value);
    else pairs.push([String(typeof key === 'object' ? key.value : key), value]);
  }
  const values = items.concat(pairs.map(([, value]) => value));
  if (tokens.includes(';') || mostly(values, (value) => value === undefined)) return undefined;
  const object = {};
  for (const [key, value] of pairs) checkRepeatedKey(path, object, key, typeof value === 'object');
  return pairs.length > 0 ? Object.fromEntries(pairs) : items;
}

function evaluateItem(tokens: Token[]): unknown {
  const last = tokens.at(-1);
  // Words before a string or a bracket are a prefix or a constructor, as in u"owl" and new Word("owl", "Hoots").
  const isPrefix = (token: Token): boolean => typeof token === 'string' && /^[\w.!@&]+$/.test(token);
  if (typeof last === 'object')
    return tokens.length < 6 && tokens.slice(0, -1).every(isPrefix) ? last.value : undefined;
  const text = tokens.join('');
  if (/^-?\d[\d.]*$/.test(text)) return Number(text);
  return /^(true|false|null|none|nil)$/i.test(text) ? null : undefined;
}
