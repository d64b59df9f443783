// Text in which every cell or word is a puzzle, such as `owl, yak, emu`.
import { LONGEST_PHRASE } from '../../../core/rules.ts';
import type { TextFile } from '../../files/text-file.ts';
import { namesAnyList, namesTwoColumns } from '../headings.ts';
import { countWords, hasLetter, isFilled, mostly, nearlyAll } from '../measures.ts';
import { AmbiguousList, BY_ROW } from '../readings.ts';
import type { ListOptions, Row, Source, Table } from '../word-list.ts';
import { delimitedTable, describeSeparator, MOST_CELLS, SEPARATORS } from './delimited.ts';
import { DASH } from './hints.ts';
import { categoryIn, dividedLineTable, filledLines, isComment, sampleOf, unquote } from './lines.ts';

/** `separator` may be the word "space". */
export function readEveryCell(file: TextFile, separator: string): Source {
  function* words(): Generator<Row> {
    for (const { number, text } of filledLines(file.text)) {
      const cells = text.trim().split(/[,;]?\s+/, MOST_CELLS);
      yield { place: number, text, cells: (categoryIn(text, true) ? [text] : cells).map(unquote) };
    }
  }
  const bySpaces = separator === 'space';
  const table: Table = bySpaces ? { kind: 'grid', rows: words } : delimitedTable(file, separator, true);
  const format = `a list with ${bySpaces ? 'spaces' : describeSeparator(separator)}`;
  return { format, tables: [{ ...table, everyCell: true }], options: { everyCell: true } };
}

/** Whether the text is at least so many short items with the separator between them. */
function isRunOfWords(text: string, separator: string, fewest: number): boolean {
  const cells = text.split(separator).filter(isFilled);
  return cells.length >= fewest && mostly(cells, (cell) => hasLetter(cell) && countWords(cell) <= 2);
}

/** Reads a list that is written across the page: on one line, wrapped over several, or in groups below their names. */
export function readRunOfWords(
  file: TextFile,
  lines: string[],
  given: string | undefined,
  options: ListOptions,
): Source | undefined {
  const [first = ''] = lines;
  if (lines.length === 1) {
    // If the line's first quote is missing, its separators seem to be inside quotes.
    const separator = findSeparatorOfLine(/^[^"]+", ?"/.test(file.text) ? sampleOf(file.text) : first, given, options);
    return separator ? readEveryCell(file, separator) : undefined;
  }
  if (given) return undefined;
  // A table's first row does not end in a separator, but a line that was wrapped does.
  const isWrapped = lines.slice(0, -1).every((line) => /[^,],\s*$/.test(line)) && isRunOfWords(first, ',', 6);
  if (isWrapped && !namesTwoColumns(first.split(','))) return readEveryCell(file, ',');

  return readNamedGroups(file);
}

/** Each line of words stands below its name, which may be written as a comment or as a heading of Markdown. */
function readNamedGroups(file: TextFile): Source | undefined {
  const isRun = Array.from(
    filledLines(sampleOf(file.text)),
    ({ text }) => !isComment(text) && isRunOfWords(text, ',', 4),
  );
  const runs = isRun.filter(Boolean).length;
  const isGrouped = isRun.every((run, index) => !run || isRun[index - 1] === false) && isRun.length <= runs * 2 + 2;
  if (!isRun.at(-1) || !isGrouped || (isRun.length > 2 && runs < 2)) return undefined;
  const source = readEveryCell(file, ',');
  const [table] = source.tables as [Table];
  function* rows(): Generator<Row> {
    for (const row of table.rows()) {
      const name = categoryIn(row.text, true) ?? row.text.replace(/^#+/, '').trim();
      yield row.cells.length === 1 ? { ...row, label: 'category', category: namesAnyList(name) ? '' : name } : row;
    }
  }
  return { ...source, tables: [{ ...table, rows }], options: { delimiter: 'auto' } };
}

/** `Birds: owl, emu, hen` could be a category, or a puzzle and the words that mean the same. Only --by-row can tell. */
export function readListsAfterColons(file: TextFile, lines: string[], { byRow }: ListOptions): Source | undefined {
  const hasList = (line: string): boolean =>
    /^[^:,]+:/.test(line) && isRunOfWords(line.slice(line.indexOf(':') + 1), ',', 3);
  if (!nearlyAll(lines, hasList)) return undefined;
  if (byRow) return { format: 'lists after colons', tables: [dividedLineTable(file, (line) => line.split(/[:,]/))] };
  const asHints = { options: { delimiter: ':' }, condition: 'each line is a puzzle and its hint' };
  throw new AmbiguousList(file.path, { question: 'each line has a list after a colon', readings: [BY_ROW, asHints] });
}

function findSeparatorOfLine(line: string, given: string | undefined, { isClue }: ListOptions): string | undefined {
  if (given === 'space') return countWords(line) > 2 ? given : undefined;
  const countCells = (separator: string): number => line.split(separator).filter(isFilled).length;
  const [separator = ','] = (given ? [given] : SEPARATORS).toSorted(
    (one, other) => countCells(other) - countCells(one),
  );
  const cells = line.split(separator).filter(isFilled).map(unquote);
  if (!given && DASH.test(cells[0]?.slice(0, LONGEST_PHRASE) ?? '')) return undefined;
  if (cells.length < 3)
    return !given && cells.length === 1 && line.trim().length > LONGEST_PHRASE && countWords(line) > 2
      ? 'space'
      : undefined;
  // A short line with a number, a clue or two headings in it is one row of a table.
  const isRow = cells.length < 5 && (namesTwoColumns(cells) || cells.some((cell) => isClue(cell) || !hasLetter(cell)));
  return isRow ? undefined : separator;
}
