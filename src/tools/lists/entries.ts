// Step 4: turn the labelled rows of a table into entries. A row that is not an entry is passed on with its label.
import { LazyProblem, type Problem } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { usedWidth } from '../csv/rows.ts';
import type { Top } from './layout.ts';
import { cellsIn, checkEntryCount, hasLetter, isFilled, mostly } from './measures.ts';
import type { Columns, Entry, LabelledRow, ListOptions, Row, Table } from './word-list.ts';

export type Item = Entry | LabelledRow;

/** Each row is one entry. */
export function* entriesByColumns(rows: Iterable<Row>, columns: Columns, checkRow: RowCheck): Generator<Item> {
  const { puzzle, category = -1, hint = -1 } = columns;
  for (const row of rows) {
    const { cells } = row;
    if (row.label) yield row as LabelledRow;
    else if (row.bare) yield makeEntry(row, row.text, cells[0], row.category, cells[1]);
    else {
      row.problem ??= checkRow(row);
      yield makeEntry(
        row,
        row.text,
        cellAt(cells, puzzle),
        cellAt(cells, category) || row.category,
        cellAt(cells, hint),
      );
    }
  }
}

/** Each cell is an entry. With `byRow`, the first cell of a row is the category of the others. */
export function* entriesByCell(path: string, rows: Iterable<Row>, byRow: boolean): Generator<Item> {
  for (const row of rows) {
    checkEntryCount(path, row.cells.length);
    const cells = row.cells.filter(isFilled);
    const category = byRow ? cells.shift() : row.category;
    if (row.label) yield row as LabelledRow;
    else if (row.problem) yield makeEntry(row, row.text);
    else if (cells.length === 0) yield { ...row, label: 'category' };
    else for (const cell of cells) yield makeEntry(row, cell, cell, category);
  }
}

/** Each cell is an entry, in the category that heads its column. The first column is given whole before the second. */
export function* entriesByHeading(
  rows: Iterable<Row>,
  heading: string[],
  top: Top,
  checkRow: RowCheck,
): Generator<Item> {
  const holdsNumbers = (column: number): boolean => mostly(cellsIn(top.body, column), (cell) => !hasLetter(cell));
  const lists = heading.flatMap((category, column) =>
    category && !holdsNumbers(column) ? { category, column, entries: [] as Entry[] } : [],
  );
  for (const row of rows) {
    const filled = lists.filter(({ column }) => isFilled(row.cells[column] ?? ''));
    if (!row.label) row.problem ??= checkRow(row);
    if (row.label) yield row as LabelledRow;
    else if (row.problem) yield makeEntry(row, row.text);
    else if (filled.length === 0) yield { ...row, label: 'other' };
    else
      for (const { category, column, entries } of filled)
        entries.push(makeEntry(row, row.cells[column] ?? '', row.cells[column], category));
  }
  for (const { entries } of lists) yield* entries;
}

function makeEntry({ place, problem }: Row, text: string, puzzle = '', category = '', hint = ''): Entry {
  return { place, text, puzzle, category, hint, problem };
}

/** Drops the apostrophe that is put before an exported cell so that a spreadsheet does not take it for a formula. */
function cellAt(cells: string[], column: number): string {
  const cell = column < 0 ? '' : (cells[column] ?? '');
  return cell[0] === "'" && /^'[=+\-@＝＋－＠]/.test(cell) ? cell.slice(1) : cell;
}

type RowCheck = (row: Row) => Problem | undefined;

/**
 * Makes the check for a row that a separator has cut in the wrong place. Text where the table has no column may be the
 * rest of a puzzle, and `PARIS, TEXAS` must never arrive as `PARIS`.
 */
export function makeRowCheck(
  { separator }: Table,
  top: Top,
  columns: Columns | undefined,
  { isClue }: ListOptions,
): RowCheck {
  if (!separator) return () => undefined;
  const { heading, body } = top;
  const { puzzle = 0, category = -1, hint = -1 } = columns ?? {};
  const width = heading?.cells.length ?? top.width;
  const widthInUse = columns ? Math.max(puzzle, category, hint) + 1 : width;
  const widest = Math.max(width, heading ? 0 : (body[0]?.cells.length ?? 0));
  const usuallySpaced = mostly(body, ({ text }) => text.includes(`${separator} `));
  const isInUse = (column: number): boolean =>
    column <= puzzle || column === category || column === hint || mostly(body, ({ cells }) => cells[column]);
  const unheaded = (heading?.cells ?? []).flatMap((name, column) => (name || isInUse(column) ? [] : column));
  return ({ text, cells }) => {
    const isWide = cells.length > width;
    if (!isWide && !unheaded.some((column) => cells[column])) return undefined;
    // A clue in its proper column shows that nothing before it has moved.
    const isAnchored = category > puzzle && isClue(cells[category] ?? '');
    // Empty cells at the end are harmless, unless a comma in the puzzle pushed them there, as in "PARIS, TEXAS,".
    const isPushed =
      !isAnchored && !usuallySpaced && usedWidth(cells) > puzzle + 1 && text.includes(`${cells[puzzle]}${separator} `);
    const fits = cells.length <= widest || usedWidth(cells) <= widthInUse;
    if (isWide ? fits && !isPushed : isAnchored) return undefined;
    const cause = isWide ? `${cells.length} cells, and the table ${width}` : 'text under no heading';
    return new LazyProblem('extra-field', () => `${quote(text)} has ${cause}; quote a cell that holds a separator`);
  };
}
