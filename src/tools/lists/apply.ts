// Applies a layout: every row of the table becomes entries or gets a label, and the cells that are left over are counted.
import { clueKey } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { usedWidth } from '../csv/rows.ts';
import { describeColumn } from './choices.ts';
import { findTextFault } from './faults.ts';
import { addTo, type Group, groupIn } from './groups.ts';
import { hasTitleWords, mainRoleOf, namesTwoColumns, roleOf } from './headings.ts';
import { hasLetter, isFilled, startsWithCapital } from './text-shape.ts';
import type { Item, LabelledRow, Layout, ListedPuzzle, Row } from './word-list.ts';

/** The cells that are in no entry, by the name of their column. */
export type UnusedCells = Map<string, Group<string>>;

/** The rows must have been divided already. They are not changed. */
export function* applyLayout(rows: Iterable<Row>, layout: Layout, path: string, unused: UnusedCells): Generator<Item> {
  const { arrangement, columnNames, columns } = layout;
  const { puzzle = 0, category = -1, hint = -1 } = columns ?? {};
  const leaveOut = (column: number, cell: string): void => addTo(groupIn(unused, describeColumn(layout, column)), cell);
  const entry = ({ place, text, fault }: Row, puzzle: string, category: string, hint = ''): ListedPuzzle => ({
    place,
    text,
    puzzle,
    category,
    hint,
    columns,
    fault,
  });
  const entryOfCell = (row: Row, cell: string, category: string): ListedPuzzle =>
    entry({ ...row, text: cell, fault: findTextFault(cell) }, cell, category);
  // With a category in each column, the first column is given whole before the second.
  const names = arrangement === 'by-column' ? (columnNames ?? layout.heading?.cells ?? []) : [];
  const lists = names.map((): Item[] => []);

  let above = '';
  for (const row of labelRows(rows, layout, path)) {
    const { cells } = row;
    if (row.label === 'category') above = row.category ?? '';
    const group = row.category || above;
    if (row.label) yield row as LabelledRow;
    // Words across the page may fill a line of any length, and one bad word does not spoil the others.
    else if (row.bare || (row.fault && !(arrangement === 'every-cell' && cells.length > 1)))
      yield entry(row, cells[0] ?? '', group, row.hint);
    else if (!arrangement) {
      const fitted = fitRow(row, layout);
      for (const [column, cell] of fitted.entries())
        if (column !== puzzle && column !== category && column !== hint && isFilled(cell)) leaveOut(column, cell);
      const hints = row.hint ? `${cellAt(fitted, hint)} ${row.hint}` : cellAt(fitted, hint);
      const item = entry(row, cellAt(fitted, puzzle), cellAt(fitted, category) || group, hints);
      yield fitted.length > 0 ? item : { ...item, fault: 'extra-field' };
    } else if (arrangement === 'by-column') {
      for (const [column, cell] of cells.entries()) {
        if (names[column] && hasLetter(cell)) lists[column]?.push(entryOfCell(row, cell, names[column]));
        else if (isFilled(cell)) leaveOut(column, cell);
      }
    } else {
      const filled = cells.filter(isFilled);
      const name = arrangement === 'by-row' ? (filled.shift() ?? '') : group;
      if (filled.length === 0) yield { ...row, label: 'title' };
      for (const cell of filled) yield entryOfCell(row, cell, name);
    }
  }
  for (const list of lists) yield* list;
}

/** Drops the apostrophe that is put before an exported cell so that a spreadsheet does not take it for a formula. */
function cellAt(cells: string[], column: number): string {
  const cell = column < 0 ? '' : (cells[column] ?? '');
  return cell[0] === "'" && /^'[=+\-@＝＋－＠]/.test(cell) ? cell.slice(1) : cell;
}

/** Labels the titles and the heading. Where lists are pasted together, they come again. */
function* labelRows(rows: Iterable<Row>, layout: Layout, path: string): Generator<Row> {
  const { titles, heading } = layout;
  let waiting: Row | undefined;
  for (const row of rows) {
    const isHeading = heading && !row.label && (row.place === heading.place || isHeadingAgain(row, heading, path));
    if (waiting) yield isHeading ? { ...waiting, label: 'title' } : waiting;
    waiting = undefined;
    if (isHeading) yield { ...row, label: 'heading' };
    else if (row.label) yield row;
    else if (isTitle(row, layout)) yield { ...row, label: 'title' };
    // A row of one cell is a title if the heading follows it.
    else if (heading && titles.length > 0 && usedWidth(row.cells) === 1) waiting = row;
    else yield row;
  }
  if (waiting) yield waiting;
}

/** "Week 5" is a title in a list that begins with "Week 4", and so is "Challenge words" among words in lower case. */
function isTitle({ place, text, cells, isAfterGap }: Row, { titles, isInLowerCase }: Layout): boolean {
  const stemOf = (title: string): string => title.replace(/(?<=.)(\d|: ).*/, '');
  const opensGroup = isAfterGap && isInLowerCase && usedWidth(cells) === 1 && startsWithCapital(text);
  if (opensGroup && (hasTitleWords(text) || (titles.length > 0 && /^[A-Z ]{4,}$/.test(text)))) return true;
  return titles.some(
    (title) => title.place === place || (usedWidth(cells) === 1 && stemOf(text) === stemOf(title.text)),
  );
}

function isHeadingAgain({ place, text, cells }: Row, heading: Row, path: string): boolean {
  // In a list of single words, the heading can be one of the words too.
  if (cells.length < 2) return false;
  if (text.length === heading.text.length && clueKey(text) === clueKey(heading.text)) return true;
  if (!/puzzle|phrase|word|answer/i.test(text) || !cells.every(roleOf) || !namesTwoColumns(cells)) return false;
  if (cells.map(mainRoleOf).indexOf('puzzle') === heading.cells.map(mainRoleOf).indexOf('puzzle')) return false;
  throw new CannotRun(`${path}:${place}: another table starts here, in other columns; save it in a file of its own`);
}

/**
 * Handles a row with more cells than the table has. A clue at the end of the row gets back the rest of its sentence.
 * Other text may be the rest of a puzzle, so the row gets no cells: `PARIS, TEXAS` must never arrive as `PARIS`.
 */
function fitRow({ text, cells }: Row, { separator, width, columns }: Layout): string[] {
  if (!separator || cells.length <= width) return cells;
  const { puzzle = 0, category = -1, hint = -1 } = columns ?? {};
  const spaced = `${separator.trimEnd()} `;
  const isPuzzleCut = separator !== '\t' && text.includes(cells[puzzle] + spaced) && isFilled(cells[puzzle + 1] ?? '');
  if (isPuzzleCut && text.split(spaced).length < cells.length) return [];
  const last = width - 1;
  const sentence = last > puzzle && (hint === last || category === last) ? cells.slice(last).join(spaced) : '';
  if (sentence && text.trimEnd().endsWith(sentence)) return [...cells.slice(0, last), sentence];
  // A note at the end of a row is only left out, if the clue code before it shows that nothing has moved.
  return usedWidth(cells) <= width || (category > puzzle && /^\d$/.test(cells[category] ?? '')) ? cells : [];
}
