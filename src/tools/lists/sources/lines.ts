// What the sources of text share: its comments and category lines, and rows made from whole lines.
import { LazyProblem, LONGEST_LINE, type Problem } from '../../../core/rules.ts';
import { quote } from '../../../core/text/wording.ts';
import { isBlank } from '../../csv/dialect.ts';
import { textProblem } from '../../csv/rows.ts';
import { type Line, linesOf } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { SAMPLE_CHARACTERS } from '../measures.ts';
import type { ListOptions, Place, Row, Table } from '../word-list.ts';

/** Marks, pairs and keys show in far fewer lines than the columns of a table do. */
const LINE_SAMPLE_CHARACTERS = 10_000;

/** Makes a row with all its properties set. V8 is several times as fast when the rows of a long list have one shape. */
export function makeRow(place: Place, text: string, cells: string[], problem?: Problem, bare = false): Row {
  return { place, text, cells, problem, bare, label: undefined, category: undefined };
}

/** The value of --delimiter, unless it leaves the choice to the reader. */
export function askedDelimiter({ delimiter }: ListOptions): string | undefined {
  return delimiter === 'auto' ? undefined : delimiter;
}

export function sampleOf(text: string): string {
  return text.slice(0, SAMPLE_CHARACTERS);
}

/** Text that was copied from a chat or a web page may still stand between two lines of ```. Those become blank. */
export function removeCodeFence(text: string): string {
  if (!text.startsWith('```')) return text;
  const [, inside = '', after, more] = text.split(/```\w*/, 4);
  return after?.trim() === '' && more === undefined ? inside : text;
}

export function* filledLines(text: string): Generator<Line> {
  for (const line of linesOf(text)) if (!isBlank(line.text)) yield line;
}

/** The first lines of the text that could be entries: they are not blank, comments or categories in brackets. */
export function sampleLines(text: string): string[] {
  const lines = Array.from(filledLines(text.slice(0, LINE_SAMPLE_CHARACTERS)), (line) => line.text);
  return lines.filter((line) => !isComment(line) && !categoryIn(line));
}

export function isComment(line: string): boolean {
  return (line.includes('#') || line.includes('//')) && /^\s*(?:"?#|\/\/ )/.test(line);
}

/**
 * The category that a line such as `[Animals]` or `== Animals ==` gives to the lines below it. A spreadsheet may have
 * quoted and padded the first. `Animals:` is a category too, in a line that is not divided into cells.
 */
export function categoryIn(line: string, isUndivided = false): string | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  const bracketed = line.includes('[') ? /^\s*"?\[([^[\]]+)\]"?[\s,;|]*$/.exec(line) : null;
  const ruled = line.includes('==') || line.includes('--') ? /^\s*([=-])\1+([^=-].*[^=-])\1\1+\s*$/.exec(line) : null;
  if (ruled?.[2]?.trim()) return ruled[2].trim();
  return (bracketed ?? (isUndivided ? /^([^:]+):\s*$/.exec(line) : null))?.[1]?.trim();
}

/** A spreadsheet quotes a cell that holds a comma, even in a sheet of one column. */
export function unquote(cell: string): string {
  const text = cell.trim();
  const isQuoted = text[0] === '"' && text.length <= LONGEST_LINE && /^"[^"]*(""[^"]*)*"$/.test(text);
  return isQuoted ? text.slice(1, -1).replaceAll('""', '"') : text;
}

/** Each line is one puzzle. */
export function wholeLineTable(file: TextFile): Table {
  function* rows(): Generator<Row> {
    for (const { number, text } of filledLines(file.text)) {
      const problem = textProblem(text, file) ?? tabProblem(text);
      yield makeRow(number, text, [unquote(text)], problem, true);
    }
  }
  return { kind: 'lines', rows };
}

/** Each line is a row, with the cells that `divide` makes of it. */
export function dividedLineTable(file: TextFile, divide: (line: string) => string[]): Table {
  function* rows(): Generator<Row> {
    for (const { number, text } of filledLines(file.text)) {
      const problem = textProblem(text, file);
      yield makeRow(number, text, problem ? [] : divide(text.trim()).map(unquote), problem);
    }
  }
  return { kind: 'grid', rows };
}

/** A tab is never part of a puzzle. It would be shown as a space between two cells. */
function tabProblem(line: string): Problem | undefined {
  if (!line.trim().includes('\t')) return undefined;
  return new LazyProblem('extra-field', () => `${quote(line)} has a tab in it; keep one puzzle on each line`);
}
