// The options that say how to read a word list.
import type { InferredOptionTypes } from 'yargs';
import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import type { LayoutOptions } from '../../tools/lists/word-list.ts';
import { flag, value } from './options.ts';

const ARRANGEMENTS = ['by-column', 'by-row', 'every-cell', 'pairs'];

/** An option that puts the puzzles somewhere else than in one column. */
function arrangement(name: string, describe: string): ReturnType<typeof flag> & { conflicts: string[] } {
  return {
    ...flag(describe),
    conflicts: ['puzzle-column', 'clue-column', ...ARRANGEMENTS.filter((other) => other !== name)],
  };
}

export const listOptions = {
  'puzzle-column': value('C', "a list's column of puzzles, by its heading or its number from 1"),
  'clue-column': value('C', "a list's column of clues or categories"),
  header: flag("A list's first row is a heading; --no-header says that it is a puzzle"),
  delimiter: value('D', "the text between a list's cells, or tab, space, none, items or auto"),
  'by-column': arrangement('by-column', 'Each column of a list is a category, named by its first row'),
  'by-row': arrangement('by-row', 'Each row of a list is a category, named by its first cell'),
  'every-cell': arrangement('every-cell', 'Every cell or word of a list is a puzzle'),
  pairs: arrangement('pairs', 'The lines of a list come in pairs: a puzzle, then its hint'),
  sheet: value('NAME', 'the sheet to read in an .xlsx workbook'),
} as const;

export type TypedOptions = InferredOptionTypes<typeof listOptions> & {
  encoding?: string;
  language?: string;
  json?: boolean;
  practice?: boolean;
};

export function chosenLayout(options: TypedOptions): LayoutOptions {
  const layout = {
    puzzleColumn: options['puzzle-column'],
    clueColumn: options['clue-column'],
    header: options.header,
    delimiter: options.delimiter && parseDelimiter(options.delimiter),
    byColumn: options['by-column'],
    byRow: options['by-row'],
    everyCell: options['every-cell'],
    pairs: options.pairs,
    sheet: options.sheet,
  };
  const { puzzleColumn, clueColumn, byColumn, byRow, everyCell, pairs, delimiter } = layout;
  const isWhole = delimiter === 'none' || delimiter === 'items';
  if (isWhole && (puzzleColumn || clueColumn || byColumn || byRow || everyCell))
    throw new CannotRun(
      `--delimiter ${delimiter} takes each line whole, so there are no columns to choose; leave one out`,
    );
  if (pairs && delimiter)
    throw new CannotRun('--pairs takes each line whole, as a puzzle or a hint; leave out --delimiter');
  if (byColumn && layout.header === false)
    throw new CannotRun('--by-column takes its categories from the first row; leave out --no-header');
  return layout;
}

function parseDelimiter(typed: string): string {
  if (typed === 'tab' || typed === '\\t') return '\t';
  if (!/["\r\n]/.test(typed)) return typed;
  throw new CannotRun(
    `--delimiter takes tab, space, none, items, auto, or any text with no quote or line break, not ${quote(typed)}`,
  );
}
