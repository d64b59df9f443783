import { LONGEST_PHRASE } from '../../core/rules.ts';
import { scriptOf } from '../../core/text/languages.ts';
import { usedWidth } from '../csv/rows.ts';
import { type FurtherRole, furtherRoleOf } from './headings.ts';
import { cellsIn, hasLetter, isSentence, mostly, variety } from './measures.ts';
import type { Columns, ListOptions, Row } from './word-list.ts';

const MOSTLY_DIFFERENT = 2 / 3;
const FEW_REPEATS = 0.9;

/** A column of the sample, with its cells that are not empty. */
export interface Column {
  index: number;
  heading: string;
  cells: string[];
  variety: number;
  /** The share of the rows in which it has a cell. */
  fullness: number;
}

export function measureColumns(sample: Row[], heading: string[] | undefined, usualWidth: number): Column[] {
  // A row that comes twice says nothing about which of its columns repeats.
  const rows = [...new Map(sample.map((row) => [row.cells.join('\n').toUpperCase(), row])).values()];
  const first = rows[0]?.cells ?? [];
  const widest = rows.reduce((most, { cells }) => Math.max(most, usedWidth(cells)), 0);
  // Notes beside some rows of a table of two columns do not make a third column.
  const isPair = usedWidth(first) === 2 && hasLetter(first[0] ?? '');
  const width = heading ? usedWidth(heading) : Math.min(usualWidth, widest);
  return Array.from({ length: isPair && !(heading && width > 2) ? 2 : width }, (_, index) => {
    const cells = cellsIn(rows, index);
    return {
      index,
      heading: heading?.[index] ?? '',
      cells,
      variety: variety(cells),
      fullness: cells.length / rows.length,
    };
  });
}

export function isInScript({ cells }: Column, { language }: ListOptions): boolean {
  return mostly(cells, (cell) => scriptOf(cell) === (language?.script ?? 'Latin'));
}

export function holdsSentences({ cells }: Column): boolean {
  return mostly(cells, isSentence);
}

export function withFurtherRole(columns: Column[], role: FurtherRole): Column[] {
  return columns.filter(({ heading }) => furtherRoleOf(heading) === role);
}

/** Among the `free` columns of a table, the one that holds the puzzles, or else all that might. */
export function guessPuzzleColumns(free: Column[], width: number, options: ListOptions): Column[] {
  const holdsClues = ({ cells }: Column): boolean => mostly(cells, options.isClue);
  const inScript = (column: Column): boolean => isInScript(column, options);
  // A set's own layout is never in doubt, whatever its puzzles are.
  if (width === 2 && free[1] && holdsClues(free[1])) return free.slice(0, 1);

  const isIndex = ({ cells }: Column): boolean => width > 2 && mostly(cells, (cell) => cell.length === 1);
  const worded = free.filter((column) => mostly(column.cells, hasLetter) && !isIndex(column));
  let likely = worded.filter((column) => column.variety >= MOSTLY_DIFFERENT && !holdsClues(column));
  likely = prefer(likely, inScript);
  likely = prefer(likely, ({ heading }) => furtherRoleOf(heading) !== 'category');
  likely = prefer(likely, (column) => furtherRoleOf(column.heading) !== 'hint' || !holdsSentences(column));
  likely = prefer(likely, ({ cells }) => !mostly(cells, (cell) => cell.length > LONGEST_PHRASE || isQuestion(cell)));
  // If every column repeats, the puzzles are in the only one with words, or in the first of two.
  if (likely.length === 0 && (width === 2 || worded.filter(inScript).length === 1))
    likely = prefer(worded, inScript).slice(0, 1);

  const [first, ...rest] = likely;
  if (!first || first.fullness <= 1 / 2) return [];
  // Two such columns are a puzzle and its hint. More could be a list in each column or row.
  return rest.length < 2 || (!holdsSentences(first) && rest.every(holdsSentences)) ? [first] : likely;
}

/** The columns that pass the test, or all of them if none does. */
function prefer(columns: Column[], test: (column: Column) => boolean): Column[] {
  return columns.some(test) ? columns.filter(test) : columns;
}

function isQuestion(cell: string): boolean {
  return cell.endsWith('?') && isSentence(cell);
}

/** A later column whose cells repeat less than those of the column that was taken for the puzzles. */
export function findRival(puzzles: Column | undefined, others: Column[], { isClue }: ListOptions): number | undefined {
  if (!puzzles || puzzles.variety >= FEW_REPEATS) return undefined;
  const rivals = others.filter(({ cells, variety }) => variety > puzzles.variety && mostly(cells, hasLetter));
  return rivals.find(({ index, cells }) => index > puzzles.index && !mostly(cells, isClue))?.index;
}

/** Finds the category and hint that no main heading names. Text that repeats is a category, and other text a hint. */
export function guessClues(
  others: Column[],
  headed: Omit<Columns, 'puzzle'>,
  hinted: boolean,
  { isClue }: ListOptions,
): Omit<Columns, 'puzzle'> {
  if (headed.category !== undefined) return headed;
  const unnamed = headed.hint !== undefined ? [] : others.filter(({ cells }) => mostly(cells, hasLetter));
  let category = (unnamed.find(({ cells }) => mostly(cells, isClue)) ?? withFurtherRole(others, 'category')[0])?.index;
  let hint = headed.hint ?? withFurtherRole(others, 'hint').find(({ index }) => index !== category)?.index;
  const [first, ...rest] = unnamed.filter(({ index }) => index !== category && index !== hint);
  if (first && category === undefined) {
    if (hinted || first.variety > MOSTLY_DIFFERENT) hint ??= first.index;
    else category = first.index;
  }
  const holdsHints = (column?: Column): boolean =>
    column !== undefined && column.variety > MOSTLY_DIFFERENT && mostly(column.cells, (cell) => cell.includes(' '));
  hint ??= [first, ...rest].find(holdsHints)?.index;
  return { category, hint };
}
