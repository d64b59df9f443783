import { clueKey } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/wording.ts';
import { isClueHeading, isPuzzleHeading, namesBothColumns } from '../csv/headings.ts';
import { usedWidth } from '../csv/rows.ts';
import type { ImportOptions } from './options.ts';

const COLUMNS_SHOWN = 12;

export interface Columns {
  /** From 0. There is no clue column when one clue serves every row. */
  puzzle: number;
  clue: number | undefined;
  width: number;
  heading: boolean;
}

/** Where the puzzles and clues are, from the options and a table's first row. `where` is that row's file and line. */
export function chooseColumns(first: string[], options: ImportOptions, where: string): Columns {
  const cannot = (cause: string): CannotRun => {
    const cells = first.slice(0, COLUMNS_SHOWN).map((cell, index) => `${index + 1} ${quote(cell)}`);
    return new CannotRun(`${where}: ${cause}. This row's columns are ${cells.join(', ')}`);
  };
  const find = (
    option: string,
    typed: string | undefined,
    isHeading: (field: string) => boolean,
  ): number | undefined => {
    if (typed === undefined) return soleIndex(first, isHeading);
    const index = isNumber(typed) ? Number(typed) - 1 : soleIndex(first, (cell) => clueKey(cell) === clueKey(typed));
    if (index !== undefined && index >= 0 && index < first.length) return index;
    throw cannot(`${option} ${quote(typed)} does not name one column; give its heading, or its number from 1`);
  };

  const named = [options.puzzleColumn, options.clueColumn].some((typed) => typed !== undefined && !isNumber(typed));
  const headed = Boolean(options.header) || named || namesBothColumns(first);
  let puzzle = find('--puzzle-column', options.puzzleColumn, (cell) => headed && isPuzzleHeading(cell));
  if (options.clue !== undefined && puzzle !== undefined) {
    return { puzzle, clue: undefined, width: first.length, heading: headed || isPuzzleHeading(first[puzzle] ?? '') };
  }
  let clue = find('--clue-column', options.clueColumn, (cell) => headed && isClueHeading(cell));
  if (usedWidth(first) === 2) {
    puzzle ??= clue === 0 ? 1 : 0;
    clue ??= puzzle === 0 ? 1 : 0;
  }
  if (puzzle === undefined)
    throw cannot('cannot tell which column to take; add --puzzle-column C, and --clue-column C or --clue CLUE');
  if (clue === undefined)
    throw cannot('cannot tell which column holds the clues; add --clue-column C, or --clue CLUE for all');
  if (puzzle === clue) throw cannot('puzzles and clues cannot share a column; change --puzzle-column or --clue-column');
  return { puzzle, clue, width: first.length, heading: headed };
}

function isNumber(typed: string): boolean {
  return /^\d+$/.test(typed);
}

function soleIndex(cells: string[], matches: (cell: string) => boolean): number | undefined {
  return cells.filter(matches).length === 1 ? cells.findIndex(matches) : undefined;
}
