import { usedWidth } from '../csv/rows.ts';
import { cellsIn, hasLetter, mostly, variety } from './measures.ts';
import type { Columns, Grid, ListOptions } from './word-list.ts';

const MOSTLY_DIFFERENT = 2 / 3;
const FEW_REPEATS = 0.9;

/** The first column with letters whose cells mostly differ. None if three or more could be it. */
export function guessPuzzle(grid: Grid, taken: (number | undefined)[], { isClue }: ListOptions): Partial<Columns> {
  const { rows, columns } = measured(grid);
  const free = columns.filter(({ index }) => !taken.includes(index));
  if (rows === 0) return { puzzle: 0 };
  // A set's own layout is never in doubt, whatever its puzzles are.
  if (free.length === 2 && columns.length === 2 && mostly(columns[1]?.cells ?? [], isClue)) return { puzzle: 0 };
  const lettered = free.filter(({ cells }) => mostly(cells, (cell) => /[A-Za-zÀ-ÖØ-öø-ɏ]/.test(cell)));
  const likely = lettered.filter(({ cells, variety }) => variety >= MOSTLY_DIFFERENT && !mostly(cells, isClue));
  const [first, second, third] = lettered.length === 1 ? lettered : likely;
  if (!first || third || first.cells.length * 2 <= rows) return {};
  const outdone = second && first.variety < FEW_REPEATS && second.variety > first.variety;
  return { puzzle: first.index, rival: outdone ? second.index : undefined };
}

/** The first other column with letters: a category or, if its cells mostly differ, a hint. */
export function guessClue(grid: Grid, puzzle: number, options: ListOptions): Omit<Columns, 'puzzle'> {
  const { columns } = measured(grid);
  const others = columns.filter(({ index }) => index !== puzzle);
  const lettered = others.filter(({ cells }) => mostly(cells, hasLetter));
  const clue = lettered.find(({ cells }) => mostly(cells, options.isClue));
  if (clue) return { category: clue.index };
  const [first] = lettered;
  if (first)
    return grid.sectioned || first.variety > MOSTLY_DIFFERENT ? { hint: first.index } : { category: first.index };
  // Numbers before the puzzles count them, unless the options say otherwise. After them, they are clue codes.
  const codes = columns.length === 2 && !grid.keyed && (puzzle === 0 || options.puzzleColumn !== undefined);
  return codes ? { category: others[0]?.index } : {};
}

function measured(grid: Grid): { rows: number; columns: { index: number; cells: string[]; variety: number }[] } {
  // A row that comes twice says nothing about which of its columns repeats.
  const rows = [...new Map(grid.rows.map((row) => [row.join('\n').toUpperCase(), row])).values()];
  const [first = []] = rows;
  // Notes beside some rows of two columns do not make a third.
  const pair = !grid.heading && usedWidth(first) === 2 && hasLetter(first[0] ?? '');
  const width = pair
    ? 2
    : Math.min(
        grid.width,
        rows.reduce((most, row) => Math.max(most, usedWidth(row)), 0),
      );
  const columns = Array.from({ length: width }, (_, index) => {
    const cells = cellsIn(rows, index);
    return { index, cells, variety: variety(cells) };
  });
  return { rows: rows.length, columns };
}
