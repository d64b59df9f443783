import { CsvError, parse } from 'csv-parse/sync';

/** Never part of a text file, so it can mark where a row ends. */
const ROW_END = '\0';

/**
 * Each row's fields, or undefined for a row whose quotes are wrong: one row's fault never reaches another.
 *
 * The rows go to csv-parse as one long record. As records of their own they would be slower, and thirty times
 * slower where their widths differ, because it builds an Error for each.
 */
export function splitFields(rows: string[], separator: string): (string[] | undefined)[] {
  const open = rows.map(hasOpenQuote);
  const closed = rows.map((row, index) => (open[index] ? '' : row));
  return bisect(closed, separator).map((fields, index) => (open[index] ? undefined : fields));
}

export function hasOpenQuote(row: string): boolean {
  let open = false;
  for (let at = row.indexOf('"'); at >= 0; at = row.indexOf('"', at + 1)) open = !open;
  return open;
}

/** Whether the row ends inside a quoted cell, which a stray quote in the middle of a cell does not start. */
export function endsInQuotedCell(row: string, separator: string): boolean {
  if (!hasOpenQuote(row)) return false;
  const parsed = parseRecord(row, separator);
  return parsed instanceof CsvError && parsed.code === 'CSV_QUOTE_NOT_CLOSED';
}

function bisect(rows: string[], separator: string): (string[] | undefined)[] {
  const end = separator + ROW_END;
  const cells = parseRecord(rows.join(end + separator) + end, separator);
  if (cells instanceof CsvError) {
    if (rows.length === 1) return [undefined];
    const half = rows.length >> 1;
    return [...bisect(rows.slice(0, half), separator), ...bisect(rows.slice(half), separator)];
  }
  let from = 0;
  return rows.map(() => {
    const to = cells.indexOf(ROW_END, from);
    const fields = cells.slice(from, to);
    from = to + 1;
    return fields;
  });
}

function parseRecord(text: string, separator: string): string[] | CsvError {
  try {
    return parse(text, { delimiter: separator, record_delimiter: '\n', trim: true })[0] ?? [];
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}
