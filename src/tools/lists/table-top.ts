import { clueKey } from '../../core/clues.ts';
import { parseWholeNumber } from '../../core/rules.ts';
import { type Row, usedWidth } from '../csv/rows.ts';
import { isColumnNumber } from './columns.ts';
import { namesTwoColumns, roleOf } from './headings.ts';
import { commonest, mostly } from './measures.ts';
import type { Division } from './separator.ts';
import { isComment, MOST_TITLES, sectionIn } from './text-lines.ts';
import type { ListOptions } from './word-list.ts';

/** A table's first rows, told apart. */
export interface Top {
  titles: Row[];
  heading?: Row;
  body: Row[];
  /** The heading could as well be a puzzle. */
  guessed?: boolean;
  separator: string;
  /** The number of cells that most rows have. */
  width: number;
}

export function findTop(sample: Row[], division: Division, options: ListOptions): Top {
  const lines = sample.filter(({ line }) => !sectionIn(line.text));
  const width = widthOf(lines, division, options);
  const rows = lines.filter((row) => !isCommentRow(row, width));
  const cut = (start: number, headed: boolean): Top => ({
    titles: rows.slice(0, start),
    heading: headed ? rows[start] : undefined,
    body: rows.slice(start + Number(headed)),
    width,
    separator: division.separator,
  });
  if (options.header === false) return cut(0, false);

  const top = rows.slice(0, MOST_TITLES + 1);
  const hasClue = ({ fields }: Row): boolean => fields.slice(1).some(options.isClue);
  const named = top.findIndex(({ fields }) => isNamedHeading(fields, options));
  if (named >= 0 && top.slice(0, named).filter(hasClue).length < 2) {
    const byName = [options.puzzleColumn, options.clueColumn].some((typed) => typed && !isColumnNumber(typed));
    const fullAbove = top.slice(0, named).some((row) => filledCells(row) >= width);
    return { ...cut(named, true), guessed: fullAbove && !byName && !rows.slice(named + 1).every(hasClue) };
  }

  const start = width > 1 ? countTitles(rows, width, division.separator, hasClue, options) : 0;
  const first = rows[start];
  if (!first) return cut(0, false);
  const isData = hasClue(first) || parseWholeNumber(first.fields[0] ?? '') !== undefined;
  // Scripts pass --header to step over a title or a comment, too.
  if (options.header || options.byColumn) return cut(start, !isData || first === sample[0] || !options.header);
  const headed = !isData && first.fields.some(roleOf) && !recurs(first, rows);
  const headsAskedColumn =
    options.puzzlesOnly && roleOf(first.fields[Number(options.puzzleColumn) - 1] ?? '') === 'puzzle';
  const settled = headsAskedColumn || first.fields.filter(roleOf).length > 1 || rows.slice(start + 1).every(hasClue);
  return { ...cut(start, headed), guessed: headed && !settled };
}

/** The rows at the top that are narrower than the table, or fill one cell where it fills more. */
function countTitles(
  rows: Row[],
  width: number,
  separator: string,
  hasClue: (row: Row) => boolean,
  { puzzlesOnly, puzzleColumn }: ListOptions,
): number {
  const isFull = (row: Row): boolean => filledCells(row) > 1;
  const above = rows.findIndex(isFull);
  // Where hints are few, a row without one is no title.
  const fills = (row: Row): boolean => isFull(row) && row.fields.length <= width;
  // Scripts that take one column rely on every row of it, so there one other row without a hint is enough.
  const below = rows.slice(above);
  const usuallyFull =
    mostly(below, fills) && (!puzzlesOnly || below.every(isFull)) && rows.filter(fills).length >= above;
  const used = commonest(rows.filter(isFull).map(({ fields }) => usedWidth(fields)));
  const isTitle = (row: Row): boolean => {
    if (!row.line.text.includes(separator)) return true;
    if (puzzleColumn && row.fields.length >= used) return false;
    return !row.problem && (isFull(row) ? row.fields.length < used && !hasClue(row) : usuallyFull);
  };
  return Math.max(
    0,
    rows
      .slice(0, MOST_TITLES + 1)
      .map(isTitle)
      .indexOf(false),
  );
}

/** `puzzle,toy` above `kite,toy` is no heading. */
function recurs(first: Row, rows: Row[]): boolean {
  const others = rows.filter(({ line }) => line.text !== first.line.text);
  return first.fields.some((cell, at) => cell && !roleOf(cell) && others.some(({ fields }) => fields[at] === cell));
}

/** A line that begins with `#` is a row only if it has the table's separator and width. */
export function isCommentRow({ line, fields }: Row, width: number): boolean {
  return isComment(line.text) && (fields.length !== width || usedWidth(fields) < 2);
}

function widthOf(rows: Row[], { by }: Division, { puzzleColumn, clueColumn }: ListOptions): number {
  const uncommented = rows.filter(({ line }) => !isComment(line.text));
  const widths = (uncommented.length > 0 ? uncommented : rows).map(({ fields }) => fields.length);
  if (by === 'column options' && widths[0] === 1 && !clueColumn && !(Number(puzzleColumn) > 1)) return 1;
  return commonest(widths.filter((width) => width > 1)) || 1;
}

/** By the names that the options give or, failing that, by known ones. */
function isNamedHeading(cells: string[], { puzzleColumn, clueColumn }: ListOptions): boolean {
  const names = [puzzleColumn, clueColumn].filter((typed) => typed !== undefined && !isColumnNumber(typed));
  if (names.length === 0) return namesTwoColumns(cells);
  return names.every((name) => cells.some((cell) => clueKey(cell) === clueKey(name ?? '')));
}

export function filledCells({ fields }: Row): number {
  return fields.filter((cell) => cell.trim()).length;
}
