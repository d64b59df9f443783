import { parse } from 'csv-parse/sync';

/** A text file never holds a zero byte, so one can mark the end of a row. */
const ROW_END = '\0';

const patterns = new Map<string, RegExp>();

/**
 * Splits each row into its fields. A row whose quotes are wrong gives undefined, and does not affect the other rows.
 *
 * csv-parse builds an Error for each row that is misquoted or has another width, which costs as much as parsing thirty
 * rows. So it is given only the well-quoted rows, joined into one long record.
 */
export function splitFields(rows: string[], separator: string): (string[] | undefined)[] {
  const wellQuoted = rows.map((row) => isWellQuoted(row, separator));
  // Line feeds, which no row holds, surround the mark. A separator such as // could join with a / that ends the row.
  const record = rows.map((row, index) => (wellQuoted[index] ? `${row}\n${ROW_END}\n` : '')).join('');
  const [cells = []] = record
    ? parse(record, { delimiter: [separator, '\n'], record_delimiter: '\r', trim: true })
    : [];
  let to = -1;
  return wellQuoted.map((parsed) => {
    if (!parsed) return undefined;
    const from = to + 1;
    to = cells.indexOf(ROW_END, from);
    return cells.slice(from, to);
  });
}

export function hasOpenQuote(row: string): boolean {
  let open = false;
  for (let at = row.indexOf('"'); at >= 0; at = row.indexOf('"', at + 1)) open = !open;
  return open;
}

/** Tells whether the row ends inside a quoted cell. A stray quote in the middle of a cell does not start one. */
export function endsInQuotedCell(row: string, separator: string): boolean {
  return hasOpenQuote(row) && isWellQuoted(`${row}"`, separator);
}

function isWellQuoted(row: string, separator: string): boolean {
  if (!row.includes('"')) return true;
  if (!patterns.has(separator)) patterns.set(separator, rowPattern(separator));
  return (patterns.get(separator) as RegExp).test(row);
}

/**
 * Builds a pattern for exactly the rows that csv-parse accepts. That library trims only ASCII spaces after a quoted
 * text, and lets another quote open after an empty quoted text.
 */
function rowPattern(separator: string): RegExp {
  const divide = separator.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const run = (character: string): string => `(?:(?!${divide})${character})*`;
  const quoted = `"(?:[^"]|"")+"${run('[ \\t\\v\\f]')}`;
  const empty = `""${run('\\s')}(?:(?<!")"[ \\t\\v\\f]*"${run('\\s')})*`;
  const cell = `(?:${run('\\s')}(?:${quoted}|${empty})|${run('[^"]')})`;
  return new RegExp(`^${cell}(?:${divide}${cell})*$`);
}
