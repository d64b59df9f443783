// Lines that hold a puzzle and its hint with no CSV separator between them, such as `owl - night bird`.
import { LONGEST_LINE } from '../../../core/rules.ts';
import type { TextFile } from '../../files/text-file.ts';
import { MOST_TITLES, nearlyAll } from '../measures.ts';
import type { Source } from '../word-list.ts';
import { dividedLineTable } from './lines.ts';

/** A dash or an equals sign that stands between a puzzle and its hint. A hyphen inside a word does not match. */
export const DASH =
  /(?<=\S)(?:[ \xa0]{1,9}(?:[-–—]{1,3}>?|=>?|→)[ \xa0]{0,9}|(?:[-–—]|=>?)[ \xa0]{1,9}(?!and |or )|=>?|[–—]|->|→)(?=\S)/;

/** A word, its part of speech and its definition, as in `abate (v.): lessen` and `abate v. lessen`. */
const DICTIONARY_LINE =
  /^([^\s(,;:]+(?: [^\s(,;:]+)?) +((?:\((?:n|v|a|adj|adv|prep|noun|verb|adjective|adverb)\b[^)]{0,20}\)|(?:n|v|vt|vi|adj|adv|prep)\.)[ :].+)$/i;

/** Other ways to write a puzzle and its hint in one line. Each needs so many lines before it is believed. */
const LINE_PATTERNS = [
  { pattern: /^\[([^\]]+)\]\s*[([](.+)[)\]]$/, name: 'brackets', fewestLines: 1 },
  { pattern: /^([^(]*[^(\s])\s+\(([^\d)].*)\)$/, name: 'hints in parentheses', fewestLines: 3 },
  { pattern: /^(\S+(?: \S+)*) {2,}(\S.*)$/, name: 'columns aligned by spaces', fewestLines: 3 },
  { pattern: /^([^\sA-Z\d]+) (\d[\d.]*)$/, name: 'a number after each word', fewestLines: 10 },
];

/** Up to a few lines above the first that matches may be titles, if more lines than that match. */
function withoutTitles(lines: string[], pattern: RegExp): string[] {
  const titles = lines.slice(0, MOST_TITLES + 1).findIndex((line) => pattern.test(line.slice(0, LONGEST_LINE).trim()));
  return titles > 0 && titles * 2 < lines.length ? lines.slice(titles) : lines;
}

/** Divides the text at its first dash with a space on each side or, if it has none, at its first dash of another kind. */
export function splitAtDash(text: string): string[] {
  const found = /\s[-–—=]\s/.exec(text) ?? DASH.exec(text);
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
}

export function hasDashes(lines: string[]): boolean {
  return nearlyAll(withoutTitles(lines, DASH), (line) => DASH.test(line.slice(0, LONGEST_LINE)));
}

export function readDashed(file: TextFile, lines: string[]): Source {
  // A number before the first dash counts the lines, and the puzzle comes after it.
  const divide = (line: string): string[] => {
    const [first = '', ...rest] = splitAtDash(line);
    return [first, ...(/^\d+$/.test(first) ? rest.flatMap(splitAtDash) : rest)];
  };
  const dash = [' - ', ' – ', ' — ', ' = '].find((one) =>
    lines.every((line) => line.split(one).length === 2 && !line.includes('"')),
  );
  const tables = [{ ...dividedLineTable(file, divide), hinted: true }];
  return { format: 'a table with dashes', tables, options: { delimiter: dash ?? 'auto' } };
}

/** This is tried before the separators, because a definition is full of commas and semicolons. */
export function readDictionary(file: TextFile, lines: string[]): Source | undefined {
  const rows = withoutTitles(lines, DICTIONARY_LINE);
  if (rows.length < 3 || !nearlyAll(rows, (line) => DICTIONARY_LINE.test(line.trim()))) return undefined;
  const table = dividedLineTable(file, (line) => DICTIONARY_LINE.exec(line)?.slice(1) ?? splitAtDash(line));
  return { format: 'a dictionary', tables: [{ ...table, hinted: true }], options: { delimiter: 'auto' } };
}

export function readByPattern(file: TextFile, lines: string[]): Source | undefined {
  const found = LINE_PATTERNS.find(({ pattern, fewestLines }) => {
    const rows = withoutTitles(lines, pattern);
    return (
      rows.length >= fewestLines && nearlyAll(rows, (line) => line.length <= LONGEST_LINE && pattern.test(line.trim()))
    );
  });
  if (!found) return undefined;
  const table = dividedLineTable(file, (line) => found.pattern.exec(line)?.slice(1) ?? [line]);
  return { format: `a table with ${found.name}`, tables: [table], options: { delimiter: 'auto' } };
}
