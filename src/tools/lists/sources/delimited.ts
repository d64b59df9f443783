// CSV and its relatives: find the separator, and divide the lines at it.
import { CannotRun } from '../../../core/errors.ts';
import { LONGEST_LINE } from '../../../core/rules.ts';
import { quote } from '../../../core/text/wording.ts';
import { dialectOf, isBlank } from '../../csv/dialect.ts';
import { endsInQuotedCell, hasOpenQuote, splitFields } from '../../csv/fields.ts';
import { rowsOf, textProblem, usedWidth } from '../../csv/rows.ts';
import { type Line, linesOf } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { namesTwoColumns } from '../headings.ts';
import { countWords, MOST_ENTRIES, MOST_TITLES, mostly, nearlyAll } from '../measures.ts';
import type { ListOptions, Row, Table } from '../word-list.ts';
import { categoryIn, filledLines, isComment, makeRow, sampleOf, unquote } from './lines.ts';

/** Where several of these divide the lines, the earlier one is usually the separator. */
export const SEPARATORS = ['\t', ';', ',', '|', ':'];

const SEPARATOR_NAMES = new Map([
  ['\t', 'tabs'],
  [',', 'commas'],
  [';', 'semicolons'],
  [':', 'colons'],
]);
/** A line is not divided any further than is needed to pass the limit on entries. */
export const MOST_CELLS = MOST_ENTRIES + 1;
const LINES_PER_BATCH = 512;

export function describeSeparator(separator: string): string {
  return SEPARATOR_NAMES.get(separator) ?? quote(separator);
}

/** The first lines that could be rows, with spaces in place of the separators and line breaks inside quotes. */
export function maskQuotedCells(text: string): string[] {
  const quoted = /(?<=(?:^|[\t;,|:]) ?)"[^"]*(?:""[^"]*)*"(?= *(?:$|[\t;,|:]))|"[^"\r\n]*"/gm;
  const sample = sampleOf(text);
  const masked = !sample.includes('"') ? sample : sample.replace(quoted, (cell) => cell.replace(/[\t;,|:\r\n]/g, ' '));
  const lines = Array.from(filledLines(masked), (line) => line.text).filter((line) => !categoryIn(line));
  const uncommented = lines.filter((line) => !isComment(line));
  return uncommented.length > 0 ? uncommented : lines;
}

/** A heading near the top, or a clue on half of the lines, shows the separator whatever else the cells hold. */
export function findSeparatorByCells(lines: string[], { isClue }: ListOptions): string | undefined {
  return SEPARATORS.find((separator) => {
    const divided = lines.filter((line) => line.includes(separator));
    const cellsOf = (line: string): string[] => line.split(separator).map(unquote);
    if (
      divided
        .slice(0, MOST_TITLES + 1)
        .map(cellsOf)
        .some(namesTwoColumns)
    )
      return true;
    return (
      divided.length > 0 && divided.filter((line) => cellsOf(line).slice(1).some(isClue)).length * 2 >= lines.length
    );
  });
}

/** The separator that divides nearly every line. `findMark` gives the place of a dash or the like in a line, or -1. */
export function findSeparator(lines: string[], findMark: (line: string) => number): string | undefined {
  const found = SEPARATORS.filter((separator) => dividesNearlyAll(lines, separator));
  const belongsToHint = (line: string, separator: string): boolean => {
    const at = line.indexOf(separator);
    const before = line.slice(0, Math.max(at, 0));
    // In `owl,a;b` the one comma comes first. In `owl - a bird, mostly` the comma is part of a sentence.
    if (separator === ';' && found.includes(',') && before.split(',').length === 2 && !isPunctuation(line, ','))
      return true;
    if (!isPunctuation(line, separator)) return false;
    if (findMark(before) >= 0 || (found.includes('|') && before.includes('|'))) return true;
    return (
      found.includes(':') &&
      before.includes(':') &&
      (!isPunctuation(line, ':') || countWords(line.slice(line.indexOf(':'))) > 4)
    );
  };
  return found.find((separator) => !mostly(lines, (line) => belongsToHint(line, separator)));
}

export function dividesNearlyAll(lines: string[], separator: string): boolean {
  const titles = lines.findIndex((line) => line.includes(separator));
  // The lines above count as titles only if the separator is not written as in "Stop, Thief" or "1,000".
  const divided = lines.filter((line) => line.includes(separator) && !isPunctuation(line, separator)).length;
  const rows = titles > 0 && titles <= MOST_TITLES && divided >= Math.min(titles, 2) ? lines.slice(titles) : lines;
  return nearlyAll(rows, (line) => line.includes(separator));
}

/** Whether the first separator in the line is written as it is in a sentence or a number. */
export function isPunctuation(line: string, separator: string): boolean {
  const at = line.indexOf(separator);
  return at > 0 && /^(\S[,;:] |\d[,:]\d)/.test(line.slice(at - 1, at + 2));
}

/** With `isList`, each cell is judged by itself, so a line may have any length and one bad cell does not spoil it. */
export function delimitedTable(file: TextFile, separator: string, isList = false): Table {
  const dialect = { ...dialectOf(sampleOf(file.text)), separator };

  const parseBatch = (lines: Line[]): Row[] =>
    rowsOf(lines, file, dialect).map(({ line, fields, problem }) => {
      // Some programs write \" for a quote inside a quoted cell, where CSV has "".
      const isEscaped = problem?.code === 'bad-quoting' && line.text.includes('\\"');
      const [cells] = isEscaped ? splitFields([line.text.replaceAll('\\"', '""')], separator) : [];
      return makeRow(line.number, line.text, cells ?? fields, cells ? undefined : problem);
    });

  /** Returns undefined for a line that csv-parse must divide. */
  const dividePlainly = ({ number, text }: Line): Row | undefined => {
    if (number === dialect.sepLine) return { place: number, text, cells: [], label: 'comment' };
    const isReadable = !textProblem(text, file);
    if (isList && (!isReadable || /^[^"]+", ?"/.test(text)))
      return makeRow(
        number,
        text,
        text.split(separator, MOST_CELLS).map((cell) => cell.trim().replace(/^"|"$/g, '')),
      );
    const cells = isReadable ? splitPlainly(text, separator) : undefined;
    return cells && makeRow(number, text, cells);
  };

  // csv-parse is slow to start, and would refuse `owl,says "hoo"`. So it gets only the lines in doubt, many at a time.
  function* rows(): Generator<Row> {
    const doubtful: Line[] = [];
    const waiting: Row[] = [];
    const finishBatch = (): Row[] =>
      [...parseBatch(doubtful.splice(0)), ...waiting.splice(0)].sort(
        (one, other) => Number(one.place) - Number(other.place),
      );
    for (const line of file.text.includes('"') ? joinQuotedLines(file, separator) : linesOf(file.text)) {
      if (isBlank(line.text)) continue;
      const row = dividePlainly(line);
      if (!row) doubtful.push(line);
      else if (!row.label && usedWidth(row.cells) === 0) continue;
      else if (doubtful.length > 0) waiting.push(row);
      else yield row;
      if (doubtful.length + waiting.length >= LINES_PER_BATCH) yield* finishBatch();
    }
    yield* finishBatch();
  }
  return { kind: 'grid', rows, separator };
}

/** Returns undefined if a quote is doubled or has no partner, or if quotes in the middle of a cell hold a separator. */
function splitPlainly(line: string, separator: string): string[] | undefined {
  const hasQuotes = line.includes('"');
  if (hasQuotes && (line.includes('""') || line.includes('\\"'))) return undefined;
  const cells: string[] = [];
  for (let from = 0, to = 0; to < line.length; from = to + separator.length) {
    const close = line[from] === '"' ? line.indexOf('"', from + 1) : from;
    to = line.indexOf(separator, Math.max(from, close));
    if (to < 0) to = line.length;
    const cell = line.slice(from, to);
    if (close > from && close === to - 1) cells.push(cell.slice(1, -1));
    else if (!hasQuotes) cells.push(cell.trim());
    else if (hasOpenQuote(cell)) return undefined;
    else cells.push(unquote(cell));
  }
  return cells;
}

/** Gives each row as one line: a line break inside a quoted cell becomes a space. */
function* joinQuotedLines(file: TextFile, separator: string): Generator<Line> {
  let open: Line | undefined;
  for (const line of linesOf(file.text)) {
    if (!open) {
      // A comment may hold a stray quote, and the line after it is still a row.
      const opensCell =
        line.text.length <= LONGEST_LINE && endsInQuotedCell(line.text, separator) && !/^\s*#[\s#]/.test(line.text);
      if (opensCell) open = line;
      else yield line;
      continue;
    }
    open = { ...open, text: `${open.text} ${line.text}`, end: line.end };
    if (!hasOpenQuote(line.text)) continue;
    // If the next quote does not end the cell properly, the lines between were rows of their own.
    // A row past the limit is never parsed, so the end of its cell is checked in place of the whole row.
    const evidence = open.text.length <= LONGEST_LINE ? open.text : `"${line.text.slice(0, LONGEST_LINE)}`;
    if (!splitFields([evidence], separator)[0]) break;
    yield open;
    open = undefined;
  }
  if (open) {
    throw new CannotRun(
      `${file.path}:${open.number}: the quote in ${quote(open.text)} is not closed, so no row after it can be read; close or delete it`,
    );
  }
}
