// The options that say how to read a word list.
import type { InferredOptionTypes } from 'yargs';
import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import type { LayoutOptions } from '../../tools/lists/word-list.ts';
import { flag, value } from './options.ts';

const ARRANGEMENTS = ['by-column', 'by-row', 'every-cell', 'pairs'] as const;

export const listOptions = {
  'puzzle-column': value('C', "a list's column of puzzles, by its heading or its number from 1"),
  'clue-column': value('C', "a list's column of clues or categories, or none"),
  header: flag("A list's first row is a heading; --no-header says that it is a puzzle"),
  delimiter: {
    ...value('D', "the text between a list's cells, or tab, space, none, items or auto (the default)"),
    array: true,
  },
  'by-column': flag('Each column of a list is a category, named by its first row'),
  'by-row': flag('Each row of a list is a category, named by its first cell'),
  'every-cell': flag('Every cell or word of a list is a puzzle'),
  pairs: flag('The lines of a list come in pairs: a puzzle, then its hint'),
  sheet: value('NAME', 'the sheet to read in an .xlsx workbook'),
} as const;

export type TypedOptions = InferredOptionTypes<typeof listOptions> & {
  encoding?: string;
  language?: string;
  json?: boolean;
  plain?: boolean;
  color?: boolean;
};

export function chosenLayout(options: TypedOptions): LayoutOptions {
  // "auto" is the default, so the delimiter that a message names may be added to a command that has it.
  const [delimiter, another] = (options.delimiter ?? []).filter((typed) => typed !== 'auto').map(parseDelimiter);
  if (another) throw new CannotRun('--delimiter is given more than once; give it once');
  const { header, sheet, encoding, 'puzzle-column': puzzleColumn, 'clue-column': clueColumn } = options;
  const [arrangement, second] = ARRANGEMENTS.filter((name) => options[name]);
  const rival = second ?? (clueColumn ? 'clue-column' : puzzleColumn && arrangement !== 'pairs' && 'puzzle-column');
  if (arrangement && rival) throw new CannotRun(`--${arrangement} and --${rival} do not go together; leave one out`);
  if (arrangement === 'pairs' && delimiter)
    throw new CannotRun('--pairs takes each line whole, as a puzzle or a hint; leave out --delimiter');
  const hasColumns = Number(puzzleColumn) > 1 || (clueColumn ?? 'none') !== 'none' || arrangement;
  if (hasColumns && (delimiter === 'none' || delimiter === 'items'))
    throw new CannotRun(
      `--delimiter ${delimiter} takes each line whole, so there are no columns to choose; leave one out`,
    );
  if (arrangement === 'by-column' && header === false)
    throw new CannotRun('--by-column takes its categories from the first row; leave out --no-header');
  return { delimiter, arrangement, header, puzzleColumn, clueColumn, sheet, encoding };
}

function parseDelimiter(typed: string): string {
  if (typed === 'tab' || typed === '\\t') return '\t';
  if (!/["\r\n]/.test(typed)) return typed;
  throw new CannotRun(
    `--delimiter takes tab, space, none, items, auto, or any text with no quote or line break, not ${quote(typed)}`,
  );
}
