// Lines that hold a puzzle and its hint with no CSV separator between them, such as `owl - night bird`.
import { LONGEST_LINE } from '../../../core/rules.ts';
import type { TextFile } from '../../files/text-file.ts';
import { MOST_TITLES, nearlyAll } from '../measures.ts';
import type { Source } from '../word-list.ts';
import { dividedLineTable } from './lines.ts';

/** A dash or an equals sign that stands between a puzzle and its hint. A hyphen inside a word does not match. */
export const DASH = /(?<=\S)(?: {1,9}(?:[-–—]{1,3}>?|=>?|→) {0,9}|(?:[-–—]|=>?) {1,9}(?!and |or )|=>?|[–—]|->|→)(?=\S)/;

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
  const found = / [-–—=] /.exec(text) ?? DASH.exec(text);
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
