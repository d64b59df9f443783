// Part of step 2: find where the entries of a hand-made table start, below its titles and its heading.
// Two released versions read these rows differently. Where a file does not show which of them is right, there is a doubt.
import { clueKey } from '../../core/clues.ts';
import { parseWholeNumber } from '../../core/rules.ts';
import { usedWidth } from '../csv/rows.ts';
import { furtherRoleOf, hasFurtherHeadings, mainRoleOf, namesPuzzles, namesTwoColumns } from './headings.ts';
import { cellsIn, commonest, isFilled, MOST_TITLES, mostly } from './measures.ts';
import type { Doubt, ListOptions, Reading, Row } from './word-list.ts';

/** The first rows of a table, without its comments and category lines. */
export interface Sample {
  rows: Row[];
  /** The number of cells that most rows have. */
  width: number;
  separator?: string;
  startsWithComment: boolean;
}

export interface Start {
  /** How many of the rows are titles. */
  titles: number;
  /** The row after the titles is a heading. */
  headed: boolean;
  /** Set if this is a guess. It is given the column of the puzzles, which is chosen later. */
  doubt?(puzzleColumn: number): Doubt;
}

const HEADING_OR_PUZZLE = 'cannot tell whether this row is a heading or a puzzle';

export function findStart(sample: Sample, options: ListOptions): Start {
  const known = findKnownHeading(sample, options);
  if (known) return known;
  const titles = countTitles(sample, options);
  if (options.byColumn) return { titles, headed: true };
  return options.header ? placeAskedHeading(sample, titles, options) : judgeFirstRow(sample.rows, titles, options);
}

/** Looks near the top for the row that has the headings named in the options or, failing that, two main headings. */
function findKnownHeading({ rows, width }: Sample, options: ListOptions): Start | undefined {
  const names = [options.puzzleColumn, options.clueColumn].filter((typed) => typed && !/^\d+$/.test(typed));
  const hasNames = (cells: string[]): boolean =>
    names.every((name) => cells.some((cell) => clueKey(cell) === clueKey(name ?? '')));
  const isHeading = names.length > 0 ? hasNames : namesTwoColumns;
  const at = rows.slice(0, MOST_TITLES + 1).findIndex(({ cells }) => isHeading(cells));
  const [heading, above, below] = [rows[at], rows.slice(0, at), rows.slice(at + 1)];
  const clueRows = above.filter((row) => hasClue(row, options)).length;
  if (!heading || clueRows > 1) return undefined;

  // A row above the heading that fills the table could as well be an entry, and so could the heading.
  const fullRows = above.filter(
    (row) => isFull(row) && usedWidth(row.cells) >= Math.min(width, usedWidth(heading.cells)),
  );
  const [full] = fullRows;
  if (!full || names.length > 0 || options.byColumn || (clueRows === 0 && standsOut(heading, below, options)))
    return { titles: at, headed: true };
  if ((options.header && options.puzzleColumn) || headsAskedColumn(full, options))
    return { titles: rows.indexOf(full), headed: true };

  const asHeading = namedHeading(heading, heading.cells.findIndex(namesPuzzles));
  const asEntry: Reading = {
    options: options.header ? { puzzleColumn: '1' } : { header: false },
    condition: `line ${heading.place} is a puzzle like the others`,
  };
  const isLikely = fullRows.length === 1 || fullRows.length < below.length;
  const readings = isLikely ? [asHeading, asEntry] : [asEntry, asHeading];
  const doubt = (): Doubt => ({ place: heading.place, question: HEADING_OR_PUZZLE, readings });
  return isLikely ? { titles: at, headed: true, doubt } : { titles: 0, headed: Boolean(options.header), doubt };
}

/** Counts the rows at the top that are narrower than the table, or that fill one cell where the others fill more. */
function countTitles({ rows, width, separator }: Sample, options: ListOptions): number {
  if (width === 1) return 0;
  const firstFull = rows.findIndex(isFull);
  const below = rows.slice(firstFull);
  const fits = (row: Row): boolean => isFull(row) && row.cells.length <= width;
  // Where few rows have a hint, a row without one is no title.
  const usuallyFull =
    mostly(below, fits) && (!options.puzzlesOnly || below.every(isFull)) && rows.filter(fits).length >= firstFull;
  const filledWidth = commonest(rows.filter(isFull).map(({ cells }) => usedWidth(cells)));
  const isAboveHeading = options.header && below[0] && isPlainlyHeading(below[0], below.slice(1), options);
  const isTitle = (row: Row): boolean => {
    if (separator ? !row.text.includes(separator) : row.cells.length === 1) return true;
    // --puzzle-column asks for that cell of every row that is as wide as the table.
    const isAskedFor =
      row.cells.length >= filledWidth && row.cells[Number(options.puzzleColumn) - 1] && !isAboveHeading;
    if (row.problem || isAskedFor) return false;
    return isFull(row) ? row.cells.length < filledWidth && !hasClue(row, options) : usuallyFull;
  };
  return Math.max(
    0,
    rows
      .slice(0, MOST_TITLES + 1)
      .map(isTitle)
      .indexOf(false),
  );
}

/** Scripts also pass --header to step over a title or a comment, so the row below one of those may be an entry. */
function placeAskedHeading({ rows, startsWithComment }: Sample, titles: number, options: ListOptions): Start {
  const [first, ...below] = rows.slice(titles);
  if (!first || (titles === 0 && !startsWithComment)) return { titles, headed: true };
  if (first.cells.some(mainRoleOf) && !hasClue(first, options)) return { titles, headed: true };
  if (isPlainlyData(first, below, options)) return { titles, headed: false };
  if (isPlainlyHeading(first, below, options)) return { titles, headed: true };
  const asEntry = { options: { header: undefined }, condition: `line ${first.place} is a puzzle` };
  const doubt = (column: number): Doubt => ({
    place: first.place,
    question: HEADING_OR_PUZZLE,
    readings: [namedHeading(first, column), asEntry],
  });
  return { titles, headed: true, doubt };
}

function judgeFirstRow(rows: Row[], titles: number, options: ListOptions): Start {
  const [first, ...below] = rows.slice(titles);
  if (!first || isPlainlyData(first, below, options)) return { titles, headed: false };
  const { cells, place } = first;
  if (!cells.some(mainRoleOf)) {
    const namesNumbers = cells.some((cell, column) => furtherRoleOf(cell) === 'other' && holdsNumbers(below, column));
    // In a list of the names of languages, every row looks like a heading.
    return {
      titles,
      headed: namesNumbers || (hasFurtherHeadings(cells) && !hasFurtherHeadings(below[0]?.cells ?? [])),
    };
  }
  if (isPlainlyHeading(first, below, options) || headsAskedColumn(first, options)) return { titles, headed: true };
  const readings = [
    { options: { header: true }, condition: `line ${place} is a heading` },
    { options: { header: false }, condition: `line ${place} is a puzzle` },
  ];
  return { titles, headed: true, doubt: () => ({ place, question: HEADING_OR_PUZZLE, readings }) };
}

function namedHeading({ cells, place }: Row, column: number): Reading {
  return { options: { puzzleColumn: cells[column] }, condition: `line ${place} is the heading` };
}

export function isFull({ cells }: Row): boolean {
  return cells.filter(isFilled).length > 1;
}

function hasClue({ cells }: Row, { isClue }: ListOptions): boolean {
  return cells.slice(1).some(isClue);
}

/** The row has a clue or a number, or a cell that comes again in its column, as in `puzzle,toy` above `kite,toy`. */
function isPlainlyData(row: Row, below: Row[], options: ListOptions): boolean {
  if (hasClue(row, options) || parseWholeNumber(row.cells[0] ?? '') !== undefined) return true;
  const others = below.filter(({ text }) => text !== row.text);
  const isHeadingWord = (cell: string): unknown =>
    mainRoleOf(cell) ?? (hasFurtherHeadings(row.cells) && furtherRoleOf(cell));
  return row.cells.some(
    (cell, column) => cell && !isHeadingWord(cell) && others.some(({ cells }) => cells[column] === cell),
  );
}

function isPlainlyHeading(row: Row, below: Row[], options: ListOptions): boolean {
  return (
    row.cells.filter((cell) => mainRoleOf(cell) ?? furtherRoleOf(cell)).length > 1 || standsOut(row, below, options)
  );
}

/** "Word" at the top of the one column that an import asks for has always been taken as its heading. */
function headsAskedColumn({ cells }: Row, { puzzlesOnly, puzzleColumn }: ListOptions): boolean {
  return Boolean(puzzlesOnly) && mainRoleOf(cells[Number(puzzleColumn) - 1] ?? '') === 'puzzle';
}

/** Whether the row has text where the rows below it have numbers or clues, as only a heading does. */
function standsOut(row: Row, below: Row[], { isClue }: ListOptions): boolean {
  const isTyped = (cell: string): boolean => isClue(cell) || parseWholeNumber(cell) !== undefined;
  return row.cells.some((cell, column) => {
    const others = cellsIn(below, column);
    return (
      isFilled(cell) && !isTyped(cell) && others.length > 0 && others.filter(isTyped).length >= others.length * 0.9
    );
  });
}

function holdsNumbers(rows: Row[], column: number): boolean {
  return rows.length > 1 && rows.every(({ cells }) => /^\d[\d.]*$/.test(cells[column] ?? ''));
}
