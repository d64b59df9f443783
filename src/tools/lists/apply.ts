// Applies a layout: every row of the table becomes entries or gets a label, and the cells that are left over are counted.
import { clueKey } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { usedWidth } from '../csv/rows.ts';
import { type Fault, findTextFault } from './faults.ts';
import { addTo, type Group, groupIn } from './groups.ts';
import { hasTitleWords, isNumberedTitle, mainRoleOf, namesTwoColumns, roleOf } from './headings.ts';
import { hasLetter, isFilled, startsInLowerCase, startsWithCapital } from './measures.ts';
import type { Item, LabelledRow, Layout, ListedPuzzle, Row } from './word-list.ts';

/** The cells that are in no entry, by the name of their column. */
export type UnusedCells = Map<string, Group<string>>;

/** The rows must have been divided already. They are not changed. */
export function* applyLayout(rows: Iterable<Row>, layout: Layout, path: string, unused: UnusedCells): Generator<Item> {
  const { arrangement, columnNames, keyed, columns } = layout;
  const { puzzle = 0, category = -1, hint = -1 } = columns ?? {};
  const leaveOut = (column: number | string, cell: string): void => {
    const name =
      typeof column === 'string' ? column : keyed ? quote(columnNames?.[column] ?? '') : `column ${column + 1}`;
    addTo(groupIn(unused, name), cell);
  };
  const entry = (
    row: Row,
    text: string,
    puzzle: string,
    category: string,
    hint = '',
    fault = row.fault,
  ): ListedPuzzle => ({ place: row.place, text, puzzle, category, hint, columns, fault });
  // With a category in each column, the first column is given whole before the second.
  const names = arrangement === 'by-column' ? (columnNames ?? layout.heading?.cells ?? []) : [];
  const lists = names.map((): Item[] => []);

  let above = '';
  for (const row of labelRows(rows, layout, path)) {
    const { cells, text } = row;
    if (row.label === 'category') above = row.category ?? '';
    const group = row.category || above;
    if (row.unread) for (const name of row.unread) leaveOut(name, '…');
    if (row.label) yield row as LabelledRow;
    // Words across the page may fill a line of any length, and one bad word does not spoil the others.
    else if (row.bare || (row.fault && !(arrangement === 'every-cell' && cells.length > 1)))
      yield entry(row, text, cells[0] ?? '', group, row.hint);
    else if (!arrangement) {
      const { fitted = cells, fault } = fitRow(row, layout);
      for (let column = 0; column < fitted.length && !fault; column++) {
        const isUsed = column === puzzle || column === category || column === hint;
        if (!isUsed && isFilled(cellAt(fitted, column))) leaveOut(column, cellAt(fitted, column));
      }
      const hints = row.hint ? `${cellAt(fitted, hint)} ${row.hint}` : cellAt(fitted, hint);
      yield entry(row, text, cellAt(fitted, puzzle), cellAt(fitted, category) || group, hints, fault);
    } else if (arrangement === 'by-column') {
      for (const [column, cell] of cells.entries()) {
        if (names[column] && hasLetter(cell)) lists[column]?.push(entry(row, cell, cell, names[column]));
        else if (isFilled(cell)) leaveOut(column, cell);
      }
    } else {
      const filled = cells.filter(isFilled);
      const isNamed = arrangement === 'by-row' || (layout.hasGroupNames && filled.length === 1);
      const name = isNamed ? (filled.shift() ?? '') : group;
      if (filled.length === 0) yield { ...row, label: 'category', category: name };
      if (filled.length === 0) above = name;
      for (const cell of filled) yield { ...entry(row, cell, cell, name), fault: findTextFault(cell) };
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
function* labelRows(rows: Iterable<Row>, { titles, heading, by }: Layout, path: string): Generator<Row> {
  const isTitle = ({ place, text, cells }: Row): boolean =>
    titles.some((title) => title.place === place || (usedWidth(cells) === 1 && isSequel(text, title.text)));
  const isInCapitals = (text = ''): boolean => /^[A-Z][A-Z ]{3,}$/.test(text);
  const isLikeTitle = (text = ''): boolean =>
    hasTitleWords(text) || (isInCapitals(text) && isInCapitals(titles.at(-1)?.text));
  // A row of one cell may be a title if the heading follows it, or if it opens a group of words in lower case.
  const mayBeTitle = ({ bare, cells, text, isAfterGap }: Row): unknown =>
    bare
      ? by === 'line' && isAfterGap && startsWithCapital(text) && isLikeTitle(cells[0])
      : heading && titles.length > 0 && usedWidth(cells) === 1;
  let waiting: Row | undefined;
  for (const row of rows) {
    const isHeading = heading && !row.label && (row.place === heading.place || isHeadingAgain(row, heading, path));
    if (waiting) {
      const opensGroup = waiting.bare && !row.isAfterGap && startsInLowerCase(row.text);
      yield isHeading || opensGroup ? { ...waiting, label: 'title' } : waiting;
      waiting = undefined;
    }
    if (isHeading) yield { ...row, label: 'heading' };
    else if (row.label) yield row;
    else if (titles.length > 0 && isTitle(row)) yield { ...row, label: 'title' };
    else if (by === 'line' && /^(Name|Date|Class|Score): *___/.test(row.text)) yield { ...row, label: 'title' };
    else if (mayBeTitle(row)) waiting = row;
    else yield row;
  }
  if (waiting) yield waiting;
}

/** "Week 5" is a title in a list that begins with "Week 4", and so is "Topic: Fish" after "Topic: Birds". */
function isSequel(text: string, title: string): boolean {
  const [name] = /^\w+: /.exec(title) ?? [];
  return text === title || (name ? text.startsWith(name) : isNumberedTitle(title) && isNumberedTitle(text));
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
 * Other text may be the rest of a puzzle, so the row is refused: `PARIS, TEXAS` must never arrive as `PARIS`.
 */
function fitRow({ text, cells }: Row, { separator, width, columns }: Layout): { fitted?: string[]; fault?: Fault } {
  if (!separator || cells.length <= width) return {};
  const { puzzle = 0, category = -1, hint = -1 } = columns ?? {};
  const spaced = `${separator.trimEnd()} `;
  const isPuzzleCut = separator !== '\t' && text.includes(cells[puzzle] + spaced) && isFilled(cells[puzzle + 1] ?? '');
  if (isPuzzleCut && text.split(spaced).length < cells.length) return { fault: 'extra-field' };
  const last = width - 1;
  const sentence = last > puzzle && (hint === last || category === last) ? cells.slice(last).join(spaced) : '';
  if (sentence && text.trimEnd().endsWith(sentence)) return { fitted: [...cells.slice(0, last), sentence] };
  // A note at the end of a row is only left out, if the clue code before it shows that nothing has moved.
  const isAnchored = category > puzzle && /^\d$/.test(cells[category] ?? '');
  return usedWidth(cells) > width && !isAnchored ? { fault: 'extra-field' } : {};
}
