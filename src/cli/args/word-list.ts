import type { InferredOptionTypes } from 'yargs';
import { CannotRun } from '../../core/errors.ts';
import type { ListEntry } from '../../core/hangman/list-entry.ts';
import { quote } from '../../core/text/wording.ts';
import type { ListOptions } from '../../tools/lists/word-list.ts';
import { printNote } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { chosenReading, flag, sourceOf, value } from './options.ts';

/** How to read a word list, beside --encoding. */
export const listOptions = {
  'puzzle-column': value('C', "a list's column of puzzles, by heading or from 1"),
  'clue-column': value('C', "a list's column of clues or categories"),
  header: flag("A list's first row is a heading; --no-header says that it is a puzzle"),
  delimiter: value('D', "the text between a list's cells, or tab, or none"),
  'by-column': {
    ...flag('Each column of a list is a category, named by its first row'),
    conflicts: ['puzzle-column', 'clue-column'],
  },
} as const;

type TypedOptions = InferredOptionTypes<typeof listOptions> & { encoding?: string };

/** The playable entries of the list that an operand names. Says on stderr how it was read. */
export async function openList(operand: string, options: TypedOptions): Promise<ListEntry[]> {
  const [{ readListFile }, { playableEntries }, { nothingPlayable, readingLine }] = await Promise.all([
    import('../../tools/lists/source.ts'),
    import('../../tools/lists/playable.ts'),
    import('../reports/list-reading.ts'),
  ]);
  const layout = chosenLayout(options);
  const file = await withProgress(() => readListFile(sourceOf(operand), chosenReading(options)));
  const playable = await withProgress(() => playableEntries(file, layout));
  if (playable.entries.length === 0) throw new CannotRun(nothingPlayable(file.path, playable));
  printNote(readingLine(file, playable));
  return playable.entries;
}

export function chosenLayout(options: TypedOptions): Omit<ListOptions, 'isClue'> {
  const layout = {
    puzzleColumn: options['puzzle-column'],
    clueColumn: options['clue-column'],
    header: options.header,
    delimiter: options.delimiter && parseDelimiter(options.delimiter),
    byColumn: options['by-column'],
  };
  if (layout.delimiter === null && (layout.puzzleColumn || layout.clueColumn || layout.byColumn))
    throw new CannotRun('--delimiter none takes each line whole, so there are no columns to choose; leave one out');
  if (layout.byColumn && layout.header === false)
    throw new CannotRun('--by-column takes its categories from the first row; leave out --no-header');
  return layout;
}

function parseDelimiter(typed: string): string | null {
  if (typed === 'none') return null;
  if (typed === 'tab' || typed === '\\t') return '\t';
  if (!/["\r\n]/.test(typed)) return typed;
  throw new CannotRun(`--delimiter takes any text with no quote or line break, or tab, or none, not ${quote(typed)}`);
}
