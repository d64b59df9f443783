import { clueKey } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { guessClue, guessPuzzle } from './guess-columns.ts';
import { type Role, roleOf } from './headings.ts';
import { cellsIn } from './measures.ts';
import type { Columns, Grid, ListOptions } from './word-list.ts';

const COLUMNS_SHOWN = 12;

/** Each column by its option, else by its heading, else by what its cells hold. */
export function chooseColumns(grid: Grid, options: ListOptions): Columns {
  const labels = grid.heading ?? grid.rows[0] ?? [];
  if (labels.length === 0) return { puzzle: 0 };
  const cannot = (cause: string): CannotRun => new CannotRun(`${grid.where}: ${cause}. ${columnsOf(labels)}`);
  const typed = (option: string, name: string | undefined): number | undefined => {
    if (name === undefined) return undefined;
    const [index = -1, twin] = isColumnNumber(name) ? [Number(name) - 1] : indexesOf(labels, sameAs(name));
    if (twin === undefined && [labels, ...grid.rows].some((row) => index in row)) return index;
    throw cannot(`${option} ${quote(name)} does not name one column; give its heading, or its number from 1`);
  };
  const typedPuzzle = typed('--puzzle-column', options.puzzleColumn);
  const typedClue = typed('--clue-column', options.clueColumn);
  if (typedPuzzle !== undefined && typedPuzzle === typedClue)
    throw cannot('puzzles and clues cannot share a column; change --puzzle-column or --clue-column');

  const headed = (role: Role): number[] =>
    indexesOf(grid.heading ?? [], (cell) => roleOf(cell) === role).filter(
      (at) => at !== typedPuzzle && at !== typedClue,
    );
  const clues = headedClues(headed, grid, options);
  const category = typedClue ?? clues.category;
  const named = [headed('puzzle'), headed('answer')].find((found) => found.length > 0) ?? [];
  const chosen = typedPuzzle ?? (named.length === 1 || labels.length === 2 ? named[0] : undefined);
  const { puzzle, rival } =
    chosen === undefined && named.length === 0
      ? guessPuzzle(grid, [category, clues.hint], options)
      : { puzzle: chosen };
  if (puzzle === undefined) {
    throw cannot(
      'cannot tell which column holds the puzzles; add --puzzle-column C to pick one, ' +
        'or --by-column if each is a category named by its first row',
    );
  }
  if (options.puzzlesOnly) return { puzzle, rival };
  if (category === undefined && clues.hint === undefined) return { puzzle, rival, ...guessClue(grid, puzzle, options) };
  return { puzzle, category, hint: clues.hint };
}

export function columnsOf(labels: string[]): string {
  const cells = labels.slice(0, COLUMNS_SHOWN).map((cell, index) => `${index + 1} ${quote(cell)}`);
  return `The columns are ${cells.join(', ')}`;
}

export function isColumnNumber(typed: string): boolean {
  return /^\d+$/.test(typed);
}

/** Beside a category or a topic, a column headed "clue" is the hint, unless it holds a set's clues. */
function headedClues(headed: (role: Role) => number[], grid: Grid, options: ListOptions): Omit<Columns, 'puzzle'> {
  const [[category], [clue], [code], [topic], [hint]] = [
    headed('category'),
    headed('clue'),
    headed('code'),
    headed('topic'),
    headed('hint'),
  ];
  const other = category ?? topic;
  const isHint = other !== undefined && clue !== undefined && !cellsIn(grid.rows, clue).some(options.isClue);
  return isHint && hint === undefined
    ? { category: other, hint: clue }
    : { category: category ?? clue ?? code ?? topic, hint };
}

function indexesOf(cells: string[], matches: (cell: string) => boolean): number[] {
  return cells.flatMap((cell, index) => (matches(cell) ? index : []));
}

function sameAs(name: string): (cell: string) => boolean {
  return (cell) => clueKey(cell) === clueKey(name);
}
