// Divides lines into cells, in the way that a layout says.
import { parse } from 'csv-parse/sync';
import { CannotRun } from '../../core/errors.ts';
import { LONGEST_LINE } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { endsInQuotedCell, hasOpenQuote, splitFields } from '../csv/fields.ts';
import { usedWidth } from '../csv/rows.ts';
import { findTextFault } from './faults.ts';
import { checkEntryCount, MOST_ENTRIES } from './sample.ts';
import { isSentence, startsInLowerCase } from './text-shape.ts';
import { type Division, Row } from './word-list.ts';

/** A dash with a space on each side, outside brackets. A hint that was left out leaves it at the end of the line. */
export const SPACED_DASH = /\s[-–—]{1,2}(?:\s|$)(?![^(]{0,200}\))/;

const ROWS_PER_BATCH = 256;

export function divideRows(rows: Iterable<Row>, division: Division, path: string): Iterable<Row> {
  if (division.by === 'separator') return divideAsCsv(rows, division, path);
  const divided = divideEach(rows, division, path);
  if (division.by === 'pairs') return joinPairs(divided, division);
  return division.by === 'keys' ? joinRecords(divided, division.columnNames ?? []) : divided;
}

function* divideEach(rows: Iterable<Row>, { by, pattern, hasStrayDashes }: Division, path: string): Generator<Row> {
  for (const row of rows) {
    if (row.line !== undefined && !row.label) {
      const line = row.line.trim();
      row.fault ??= findTextFault(line);
      row.bare = by === 'nothing';
      if (pattern && by === 'split') row.cells = splitRun(line, pattern, path);
      else if (row.fault || !pattern) row.cells = [unquote(line)];
      else row.cells = (pattern.exec(line)?.slice(1) ?? [line]).filter((cell) => cell !== undefined).map(unquote);
      if (hasStrayDashes && row.cells.length === 1 && !row.fault) takeOptionalHint(row, line);
      if (row.bare && row.cells[0]?.includes('\t')) row.fault ??= 'extra-field';
    }
    yield row;
  }
}

/** One line can hold more words than a list may have. */
function splitRun(line: string, between: string | RegExp, path: string): string[] {
  const cells = line.split(between, MOST_ENTRIES + 1);
  checkEntryCount(path, cells.length);
  return cells.map(unquote);
}

/** A spaced dash after a word in lower case divides its line, even if no other line has one. */
function takeOptionalHint(row: Row, line: string): void {
  const [word, hint] = splitAt(line, SPACED_DASH);
  if (hint === undefined || !startsInLowerCase(word)) return;
  [row.cells, row.hint, row.bare] = [[unquote(word)], `${unquote(hint)} ${row.hint ?? ''}`.trim(), true];
}

/** The text before and after the first match, or the whole text alone. */
export function splitAt(text: string, mark: RegExp): [string, string?] {
  const found = mark.exec(text);
  return found ? [text.slice(0, found.index), text.slice(found.index + found[0].length)] : [text];
}

/** A spreadsheet quotes a cell that holds a comma, even in a sheet of one column. */
export function unquote(cell: string): string {
  const text = cell.trim();
  const isQuoted = text[0] === '"' && text.length <= LONGEST_LINE && /^"[^"]*(""[^"]*)*"$/.test(text);
  return isQuoted ? text.slice(1, -1).replaceAll('""', '"') : text;
}

/** Makes one row of each word and the line below it. Sentences keep the pairs in step after a word that has no hint. */
function* joinPairs(rows: Iterable<Row>, { hasSentences, hasTitle }: Division): Generator<Row> {
  const waiting: Row[] = [];
  let isAtTitle = hasTitle;
  const takeFirst = (): Row => {
    const [row, next, afterNext] = [waiting.shift() as Row, ...waiting];
    const lacksHint = !next || next.label || (hasSentences && !isSentence(next.line) && isSentence(afterNext?.line));
    const isAlone = row.label || row.hint || isAtTitle || lacksHint;
    isAtTitle &&= Boolean(row.label);
    if (isAlone) return row;
    const cells = [row, waiting.shift()].map((one) => one?.cells[0]?.replace(/^:\s|:$/, '') ?? '');
    return { ...row, cells, fault: row.fault ?? next.fault };
  };
  for (const row of rows) if (waiting.push(row) > 2) yield takeFirst();
  while (waiting.length > 0) yield takeFirst();
}

/** The key of a line such as `term: owl`. Q and A stand for "question" and "answer". */
export function keyOf(line: string): string {
  const key = /^\s*([^\s:=,;][^:=,;\t]{0,19}?)\s*[:=]/.exec(line.slice(0, 100))?.[1]?.toLowerCase() ?? '';
  return key === 'q' ? 'question' : key === 'a' ? 'answer' : key;
}

/** Makes a row of each group of lines such as `term: owl` and `def: Night bird`. */
function* joinRecords(rows: Iterable<Row>, keys: string[]): Generator<Row> {
  let record: Row | undefined;
  for (const row of rows) {
    const { line = '' } = row;
    const column = keys.indexOf(keyOf(line));
    if (record && (column === 0 || record.cells[column] || row.label === 'category')) {
      yield record;
      record = undefined;
    }
    if (column < 0) yield { ...row, label: row.label ?? 'other' };
    else {
      record ??= { ...new Row(row.place, row.text), cells: Array(keys.length).fill('') };
      record.cells[column] = unquote(line.slice(line.search(/[:=]/) + 1));
      record.fault ??= row.fault;
    }
  }
  if (record) yield record;
}

function* divideAsCsv(
  rows: Iterable<Row>,
  { separator = ',', hasStrayDashes }: Division,
  path: string,
): Generator<Row> {
  const batch: Row[] = [];
  const finishBatch = (): Row[] => {
    const undivided = batch.filter(({ line, label, fault }) => line !== undefined && !label && !fault);
    const lines = undivided.map(({ line = '' }) => line);
    splitFields(lines, separator).forEach((cells, index) => {
      const row = undivided[index] as Row;
      row.cells = cells ?? splitMisquoted(lines[index] as string, separator);
      if (row.cells.length === 0) row.fault = 'bad-quoting';
      if (hasStrayDashes && row.cells.length === 1) takeOptionalHint(row, lines[index] as string);
    });
    return batch.splice(0).filter(({ label, fault, cells }) => label || fault || usedWidth(cells) > 0);
  };
  for (const row of joinQuotedLines(rows, separator, path)) {
    row.fault ??= findTextFault(row.line ?? '');
    // Such a line is not parsed, but it may still be words across the page.
    if (row.fault && row.line) row.cells = splitRun(row.line, separator, path);
    if (batch.push(row) >= ROWS_PER_BATCH) yield* finishBatch();
  }
  yield* finishBatch();
}

/** People type `owl,says "hoo"`, and some programs write \" for a quote in a quoted cell. A quote with no partner gives no cells. */
function splitMisquoted(line: string, delimiter: string): string[] {
  const [mended] = splitFields([line.replaceAll('\\"', '""')], delimiter);
  if (mended || hasOpenQuote(line)) return mended ?? [];
  const [cells = []] = parse(line, { delimiter, relax_quotes: true, ltrim: true, skip_records_with_error: true });
  return cells.some(hasOpenQuote) ? [] : cells.map((cell) => cell.trim());
}

/** Gives each row as one line: a line break inside a quoted cell becomes a space. */
function* joinQuotedLines(rows: Iterable<Row>, separator: string, path: string): Generator<Row> {
  let open: Row | undefined;
  for (const row of rows) {
    const { line = '', text } = row;
    if (!open) {
      if (line.length <= LONGEST_LINE && endsInQuotedCell(line, separator)) open = row;
      else yield row;
      continue;
    }
    [open.text, open.line] = [`${open.text} ${text}`, `${open.line} ${text}`];
    if (!hasOpenQuote(text)) continue;
    // If the next quote does not end the cell properly, the lines between were rows of their own.
    // A row past the limit is never parsed, so the end of its cell is checked in place of the whole row.
    const joined = open.line.length <= LONGEST_LINE ? open.line : `"${text.slice(0, LONGEST_LINE)}`;
    if (!splitFields([joined], separator)[0]) break;
    yield open;
    open = undefined;
  }
  if (open)
    throw new CannotRun(
      `${path}:${open.place}: the quote in ${quote(open.text)} is not closed, so no row after it can be read; close or delete it`,
    );
}
