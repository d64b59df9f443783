import { dialectOf } from '../csv/dialect.ts';
import { hasOpenQuote } from '../csv/fields.ts';
import { eachRow, type Row } from '../csv/rows.ts';
import type { Line } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';
import { tableLines } from './table-lines.ts';
import { SAMPLE_CHARACTERS, sampleOf, unquoted } from './text-lines.ts';

export function eachTableRow(
  file: TextFile,
  separator: string,
  visit: (row: Row) => void,
  lines = tableLines(file, separator),
): Promise<void> {
  const dialect = { ...dialectOf(sampleOf(file.text)), separator };
  const visitRow = (row: Row): void => visit(row.fault?.code === 'bad-quoting' ? asTyped(row, separator) : row);
  return eachRow(file, visitRow, dialect, lines);
}

/** The rows on which the layout is judged. */
export async function sampleRows(file: TextFile, separator: string): Promise<Row[]> {
  const rows: Row[] = [];
  await eachTableRow(file, separator, (row) => rows.push(row), withinSample(tableLines(file, separator)));
  return rows;
}

function* withinSample(lines: Iterable<Line>): Generator<Line> {
  for (const line of lines) {
    if (line.start >= SAMPLE_CHARACTERS) return;
    yield line;
  }
}

/** People type `owl,says "hoo"`. Where no pair of quotes holds a separator, the cells are not in doubt. */
function asTyped(row: Row, separator: string): Row {
  const cells = row.line.text.split(separator);
  if (cells.some((cell) => hasOpenQuote(cell) || cell.includes('""'))) return row;
  return { line: row.line, fields: cells.map(unquoted), fault: undefined };
}
