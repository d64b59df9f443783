import { parse } from 'csv-parse/sync';

/** A text file never holds a zero byte, so one can mark the end of a row. */
const ROW_END = '\0';

/** Each separator's patterns are compiled once. */
const patterns = new Map<string, { simple: RegExp; wellQuoted: RegExp }>();

/** Splits each row into its fields. A row whose quotes are wrong gives undefined, and does not affect the other rows. */
export function splitFields(rows: string[], separator: string): (string[] | undefined)[] {
  const { simple } = patternsFor(separator);
  const fields = rows.map((row) => (simple.test(row) ? splitSimpleRow(row, separator) : undefined));
  const needsParser = rows.map((row, index) => !fields[index] && isWellQuoted(row, separator));
  const others = rows.filter((_, index) => needsParser[index]);
  const parsed = parseRows(others, separator).values();
  return fields.map((simpleFields, index) => (needsParser[index] ? parsed.next().value : simpleFields));
}

/** `String.split` would do, but on short rows it takes several times as long. */
function splitSimpleRow(row: string, separator: string): string[] {
  const fields: string[] = [];
  for (let from = 0, to = 0; from <= row.length; from = to + 1) {
    to = row.indexOf(separator, from);
    if (to < 0) to = row.length;
    fields.push(row[from] === '"' ? row.slice(from + 1, to - 1) : row.slice(from, to));
  }
  return fields;
}

/**
 * csv-parse builds an Error for each row that is misquoted or has another width, which costs as much as parsing thirty
 * rows. So it is given only well-quoted rows, joined into one long record.
 */
function parseRows(rows: string[], separator: string): string[][] {
  if (rows.length === 0) return [];
  // Line feeds, which no row holds, surround the mark. A separator such as // could join with a / that ends the row.
  const record = rows.map((row) => `${row}\n${ROW_END}\n`).join('');
  const [cells = []] = parse(record, { delimiter: [separator, '\n'], record_delimiter: '\r', trim: true });
  let to = -1;
  return rows.map(() => {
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
  return !row.includes('"') || patternsFor(separator).wellQuoted.test(row);
}

function patternsFor(separator: string): { simple: RegExp; wellQuoted: RegExp } {
  let found = patterns.get(separator);
  if (!found) {
    found = { simple: simpleRowPattern(separator), wellQuoted: wellQuotedPattern(separator) };
    patterns.set(separator, found);
  }
  return found;
}

/**
 * Builds a pattern for a row that needs no parser, as most rows do not: no cell holds a separator or a quote, and there
 * are no spaces to trim. It matches nothing unless the separator is one of the usual three.
 */
function simpleRowPattern(separator: string): RegExp {
  if (!/^[,;\t]$/.test(separator)) return /(?!)/;
  const cell = `(?:"[^"${separator}]*"|[^\\s"${separator}][^"${separator}]*(?<!\\s)|)`;
  return new RegExp(`^${cell}(?:${separator}${cell})*$`);
}

/**
 * Builds a pattern for exactly the rows that csv-parse accepts. That library trims only ASCII spaces after a quoted
 * text, and lets another quote open after an empty quoted text.
 */
function wellQuotedPattern(separator: string): RegExp {
  const divide = separator.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const run = (character: string): string => `(?:(?!${divide})${character})*`;
  const quoted = `"(?:[^"]|"")+"${run('[ \\t\\v\\f]')}`;
  const empty = `""${run('\\s')}(?:(?<!")"[ \\t\\v\\f]*"${run('\\s')})*`;
  const cell = `(?:${run('\\s')}(?:${quoted}|${empty})|${run('[^"]')})`;
  return new RegExp(`^${cell}(?:${divide}${cell})*$`);
}
