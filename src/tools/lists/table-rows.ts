import { type Dialect, dialectOf, isBlank } from '../csv/dialect.ts';
import { hasOpenQuote } from '../csv/fields.ts';
import { eachBatch, type Row, rowsOf, textProblem, usedWidth } from '../csv/rows.ts';
import type { Line } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';
import { tableLines } from './table-lines.ts';
import { SAMPLE_CHARACTERS, sampleOf, unquoted } from './text-lines.ts';

export function eachTableRow(file: TextFile, separator: string, visit: (row: Row) => void): Promise<void> {
  const dialect = dialectWith(file, separator);
  return eachBatch(file, tableLines(file, separator), (lines) => divided(lines, file, dialect).forEach(visit));
}

/** The rows on which the layout is judged. */
export function sampleRows(file: TextFile, separator: string): Row[] {
  const lines: Line[] = [];
  for (const line of tableLines(file, separator)) {
    if (line.start >= SAMPLE_CHARACTERS) break;
    if (!isBlank(line.text)) lines.push(line);
  }
  return divided(lines, file, dialectWith(file, separator));
}

function dialectWith({ text }: TextFile, separator: string): Dialect {
  return { ...dialectOf(sampleOf(text)), separator };
}

/** Only the lines whose cells are in doubt go to csv-parse. It would refuse `owl,says "hoo"`, and is much slower. */
function divided(lines: Line[], file: TextFile, dialect: Dialect): Row[] {
  const rows: Row[] = [];
  const doubtful: Line[] = [];
  for (const line of lines) {
    const fields = textProblem(line.text, file) ? undefined : evidentCells(line.text, dialect.separator);
    if (!fields || line.number === dialect.sepLine) doubtful.push(line);
    else if (usedWidth(fields) > 0) rows.push({ line, fields, problem: undefined });
  }
  if (doubtful.length === 0) return rows;
  return rows.concat(rowsOf(doubtful, file, dialect)).sort((one, other) => one.line.number - other.line.number);
}

/** Undefined if a quote is doubled or has no partner, or if a pair in the middle of a cell holds a separator. */
function evidentCells(line: string, separator: string): string[] | undefined {
  const hasQuotes = line.includes('"');
  if (hasQuotes && line.includes('""')) return undefined;
  const cells: string[] = [];
  for (let from = 0, to = 0; to < line.length; from = to + separator.length) {
    const close = line[from] === '"' ? line.indexOf('"', from + 1) : from;
    to = line.indexOf(separator, Math.max(from, close));
    if (to < 0) to = line.length;
    const cell = line.slice(from, to);
    if (close > from && close === to - 1) cells.push(cell.slice(1, -1));
    else if (!hasQuotes) cells.push(cell.trim());
    else if (hasOpenQuote(cell)) return undefined;
    else cells.push(unquoted(cell));
  }
  return cells;
}
