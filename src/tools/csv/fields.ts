import { parse } from 'csv-parse/sync';

/** Never part of a text file, so it can mark where a row ends. */
const ROW_END = '\0';

const patterns = new Map<string, RegExp>();

/**
 * Each row's fields, or undefined for a row whose quotes are wrong: one row's problem never reaches another.
 *
 * csv-parse builds an Error, at the cost of parsing thirty rows, for each row that is misquoted or of another width.
 * So it is given only the rows that it will take, and those as one long record.
 */
export function splitFields(rows: string[], separator: string): (string[] | undefined)[] {
  const sound = rows.map((row) => isWellQuoted(row, separator));
  // A line feed, which no row holds, sets the mark apart: the separator could join with a row's end, as // with /.
  const record = rows.map((row, index) => (sound[index] ? `${row}\n${ROW_END}\n` : '')).join('');
  const [cells = []] = record
    ? parse(record, { delimiter: [separator, '\n'], record_delimiter: '\r', trim: true })
    : [];
  let to = -1;
  return sound.map((parsed) => {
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

/** Whether the row ends inside a quoted cell, which a stray quote in the middle of a cell does not start. */
export function endsInQuotedCell(row: string, separator: string): boolean {
  return hasOpenQuote(row) && isWellQuoted(`${row}"`, separator);
}

function isWellQuoted(row: string, separator: string): boolean {
  if (!row.includes('"')) return true;
  if (!patterns.has(separator)) patterns.set(separator, rowPattern(separator));
  return (patterns.get(separator) as RegExp).test(row);
}

/** Exactly what csv-parse takes, which trims only ASCII spaces after a quoted text and lets an empty one open again. */
function rowPattern(separator: string): RegExp {
  const divide = separator.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const run = (character: string): string => `(?:(?!${divide})${character})*`;
  const quoted = `"(?:[^"]|"")+"${run('[ \\t\\v\\f]')}`;
  const empty = `""${run('\\s')}(?:(?<!")"[ \\t\\v\\f]*"${run('\\s')})*`;
  const cell = `(?:${run('\\s')}(?:${quoted}|${empty})|${run('[^"]')})`;
  return new RegExp(`^${cell}(?:${divide}${cell})*$`);
}
