// Step 2: tell the titles, headings, categories and comments of a table from its entries.
import { clueKey } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { usedWidth } from '../csv/rows.ts';
import { furtherRoleOf, mainRoleOf, namesPuzzles, namesTwoColumns } from './headings.ts';
import { commonest, SAMPLE_CHARACTERS } from './measures.ts';
import { categoryIn, isComment } from './sources/lines.ts';
import { findStart, isFull, type Start } from './table-top.ts';
import type { ListOptions, Row, Table } from './word-list.ts';

/** A quick test that spares nearly every row the search for a repeated heading. */
const MAY_NAME_PUZZLES = /puzzle|phrase|word|answer/i;

/** The first rows of a table, told apart. */
export interface Top {
  titles: Row[];
  heading?: Row;
  /** A sample of the entries. */
  body: Row[];
  /** The number of cells that most rows have. */
  width: number;
  /** The entries stand under categories that are not in a column. */
  sectioned: boolean;
  doubt?: Start['doubt'];
}

export function findTop(table: Table, options: ListOptions): Top {
  const sample = takeSample(table);
  const width = table.oneColumn ? 1 : usualWidth(sample);
  for (const row of sample) labelMarkup(row, table, width);
  const rows = sample.filter(({ label }) => !label);
  const sectioned = sample.some(({ category }) => category);
  if (table.kind === 'lines') {
    const heading = findListHeading(sample, options);
    return { titles: [], heading, body: rows.filter((row) => row !== heading), width, sectioned };
  }
  const startsWithComment = rows[0] !== sample.find(({ text }) => !text.startsWith('sep='));
  const isSettled = table.kind === 'labelled' || options.header === false || hasOnlyPuzzles(table, options);
  const { titles, headed, doubt }: Start = isSettled
    ? { titles: 0, headed: Boolean(options.header || options.byColumn) && !table.heading && !rows[0]?.bare }
    : findStart({ rows, width, separator: table.separator, startsWithComment }, options);
  const heading = headed ? rows[titles] : undefined;
  return { titles: rows.slice(0, titles), heading, body: rows.slice(titles + Number(headed)), width, sectioned, doubt };
}

/** Where every cell is a puzzle, a short row is not a title, and a heading word is one more puzzle. */
function hasOnlyPuzzles(table: Table, { everyCell, byRow }: ListOptions): boolean {
  return Boolean(table.everyCell || everyCell || byRow);
}

function takeSample(table: Table): Row[] {
  const sample: Row[] = [];
  let size = 0;
  for (const row of table.rows()) {
    // If the source's own rows were kept, V8 would expect all its later rows to last, and be slow to free them.
    sample.push({ ...row, cells: [...row.cells] });
    if (!row.label) size += row.text.length + 1;
    if (size >= SAMPLE_CHARACTERS || sample.length >= SAMPLE_CHARACTERS) break;
  }
  return sample;
}

function usualWidth(sample: Row[]): number {
  const rows = sample.filter(({ label, text }) => !label && !categoryIn(text));
  const uncommented = rows.filter(({ text }) => !isComment(text));
  const widths = (uncommented.length > 0 ? uncommented : rows).map(({ cells }) => cells.length);
  return commonest(widths.filter((width) => width > 1)) || 1;
}

/** Labels a comment, or a category such as `[Animals]`. A row that starts with # and fills the table is an entry. */
function labelMarkup(row: Row, { kind }: Table, width: number): void {
  if (row.label || kind === 'labelled') return;
  const { text, cells } = row;
  if (isComment(text)) {
    if (cells.length !== width || usedWidth(cells) < 2) row.label = 'comment';
    return;
  }
  const category = categoryIn(text, cells.length <= 1);
  if (category) Object.assign(row, { label: 'category', category });
}

function findListHeading(
  sample: Row[],
  { wholeLines, header = wholeLines ? false : undefined }: ListOptions,
): Row | undefined {
  const first = sample.find(({ label }) => !label);
  const known = first && namesPuzzles(first.cells[0] ?? '') ? first : undefined;
  return header === false ? undefined : (known ?? (header ? sample[0] : undefined));
}

/** Every row of the table in order, each with its label or else with the category that it stands under. */
export function* labelRows(path: string, table: Table, top: Top, options: ListOptions): Generator<Row> {
  const { titles, heading, width } = top;
  const isTitleText = (row: Row): boolean => titles.some(({ text }) => text === row.text);
  let category = '';
  // Where tables are pasted together, only the heading that follows shows that a row of one cell is a title.
  const held: Row[] = [];
  for (const row of table.rows()) {
    labelMarkup(row, table, width);
    if (row.label === 'category') category = row.category ?? '';
    else row.category ??= category;

    if (row.place === heading?.place) row.label ??= 'heading';
    else if (titles.length > 0 && (titles.some(({ place }) => place === row.place) || (!heading && isTitleText(row))))
      row.label ??= 'title';
    else if (
      !row.label &&
      (row.text === heading?.text || MAY_NAME_PUZZLES.test(row.text)) &&
      isHeadingAgain(row, path, table, top, options)
    ) {
      for (const title of held) title.label = 'title';
      row.label = 'heading';
    }

    const mayBeTitle = !row.label && heading && titles.length > 0 && (!isFull(row) || isTitleText(row));
    if (held.length > 0) yield* held.splice(0, mayBeTitle ? held.length - titles.length + 1 : held.length);
    if (mayBeTitle) held.push(row);
    else yield row;
  }
  yield* held;
}

/** If the row is only like a heading, this also marks it with a doubt. */
function isHeadingAgain(row: Row, path: string, table: Table, { heading, doubt }: Top, options: ListOptions): boolean {
  const { cells, place, text } = row;
  if (table.kind === 'labelled' || options.header === false || hasOnlyPuzzles(table, options)) return false;
  // In a list of single words, the heading that --header names can be one of the words too.
  if (heading && cells.length < 2 && options.header) return false;
  if (text === heading?.text) return true;
  if (!namesTwoColumns(cells) || cells.some(options.isClue)) return false;
  if (heading && clueKey(text) === clueKey(heading.text)) return true;
  const isHeadingCell = (cell: string, column: number): boolean =>
    !cell || cell === heading?.cells[column] || Boolean(mainRoleOf(cell) ?? furtherRoleOf(cell));
  if (options.header || (doubt && !heading) || !cells.every(isHeadingCell)) return false;

  const puzzleColumn = heading?.cells.findIndex(namesPuzzles) ?? -1;
  if (puzzleColumn >= 0 && puzzleColumn !== cells.findIndex(namesPuzzles))
    throw new CannotRun(
      `${path}:${place}: another table starts here, in other columns; save it by itself, or add --header if this row is a puzzle`,
    );
  const readings = [{ options: { header: Boolean(heading) }, condition: 'it is a puzzle' }];
  row.doubt = { place, question: 'this row looks like a heading in the middle of the table; delete it', readings };
  return true;
}
