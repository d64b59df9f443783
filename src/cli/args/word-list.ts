// The options that say how to read a word list, and opening a list to play it.
import type { InferredOptionTypes } from 'yargs';
import { CannotRun } from '../../core/errors.ts';
import type { ListEntry } from '../../core/hangman/list-entry.ts';
import { printable, quote } from '../../core/text/wording.ts';
import type { Playable, PlayableOptions } from '../../tools/lists/playable.ts';
import type { ListFile } from '../../tools/lists/read.ts';
import type { LayoutOptions, Reading } from '../../tools/lists/word-list.ts';
import { isTerminal } from '../io/colour.ts';
import { printNote } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { chosenLanguage, chosenReading, flag, sourceOf, value } from './options.ts';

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
  delimiter: value('D', "the text between a list's cells, or tab, space, none or auto"),
  'by-column': arrangement('by-column', 'Each column of a list is a category, named by its first row'),
  'by-row': arrangement('by-row', 'Each row of a list is a category, named by its first cell'),
  'every-cell': arrangement('every-cell', 'Every cell or word of a list is a puzzle'),
  pairs: arrangement('pairs', 'The lines of a list come in pairs: a puzzle, then its hint'),
  sheet: value('NAME', 'the sheet to read in an .xlsx workbook'),
} as const;

type TypedOptions = InferredOptionTypes<typeof listOptions> & { encoding?: string; language?: string; json?: boolean };

/** Reads the list that an operand names, and says on stderr how it was read. At a terminal, it asks if it is unsure. */
export async function openList(operand: string, options: TypedOptions): Promise<ListEntry[]> {
  const canAsk = operand !== '-' && !options.json && [process.stdin, process.stdout, process.stderr].every(isTerminal);
  const { file, playable } = await readListOperand(operand, options, { canAsk });
  const { describeReading } = await import('../reports/list-reading.ts');
  printNote(describeReading(file, playable));
  return playable.entries;
}

/** The result has at least one entry. */
export async function readListOperand(
  operand: string,
  typed: TypedOptions,
  { canAsk = false, keepPassedOver }: { canAsk?: boolean; keepPassedOver?: number },
): Promise<{ file: ListFile; playable: Playable }> {
  const [{ openListFile }, { readPlayable }, { AmbiguousList }, { explainEmptyList }] = await Promise.all([
    import('../../tools/lists/read.ts'),
    import('../../tools/lists/playable.ts'),
    import('../../tools/lists/readings.ts'),
    import('../reports/list-reading.ts'),
  ]);
  const options = { ...chosenLayout(typed), language: chosenLanguage(typed), keepPassedOver };
  const file = await withProgress(() => openListFile(sourceOf(operand), chosenReading(typed)));
  const playable = await withProgress(() => readPlayable(file, options)).catch(async (error) => {
    const chosen = canAsk && error instanceof AmbiguousList && (await askForReading(file, options, error.readings));
    if (!chosen) throw error;
    return chosen;
  });
  if (playable.entries.length === 0) throw new CannotRun(explainEmptyList(file, playable));
  return { file, playable };
}

/** Shows the first entries under each reading, and takes a choice. Returns undefined if the person makes none. */
async function askForReading(
  file: ListFile,
  options: PlayableOptions,
  readings: Reading[],
): Promise<Playable | undefined> {
  const [{ createInterface }, { readPlayable }, { formatOptions }, { describeChoice }] = await Promise.all([
    import('node:readline'),
    import('../../tools/lists/playable.ts'),
    import('../../tools/lists/readings.ts'),
    import('../reports/list-reading.ts'),
  ]);
  const choices: { reading: Reading; playable: Playable }[] = [];
  for (const reading of readings) {
    const playable = await withProgress(() => readPlayable(file, { ...options, ...reading.options })).catch((error) => {
      if (!(error instanceof CannotRun)) throw error;
    });
    if (playable?.entries.length) choices.push({ reading, playable });
  }
  if (choices.length === 0) return undefined;

  // The terminal stays in its own line mode, so Ctrl-C and Ctrl-D do what they usually do.
  const prompt = createInterface({ input: process.stdin, terminal: false });
  const lines = prompt[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string | undefined> => {
    process.stderr.write(question);
    const { value: line, done } = await lines.next();
    if (done) process.stderr.write('\n');
    return done || /^\s*(q|quit|no?)\s*$/i.test(line) ? undefined : line.trim();
  };
  try {
    process.stderr.write(
      `${printable(file.path)} can be read in several ways.\nTo help you choose, some of its answers will be shown.\n`,
    );
    if ((await ask('Press Enter to see them, or type q to stop: ')) === undefined) return undefined;
    process.stderr.write(
      choices.map(({ reading, playable }, index) => describeChoice(index + 1, reading, playable)).join(''),
    );
    for (;;) {
      const answer = await ask(`Which is right? Type a number from 1 to ${choices.length}, or q to stop: `);
      if (answer === undefined) return undefined;
      const choice = choices[Number(answer) - 1];
      if (!choice) continue;
      printNote(`next time, add ${formatOptions(choice.reading.options)} to read ${file.path} in this way.`);
      return choice.playable;
    }
  } finally {
    prompt.close();
  }
}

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
  if (delimiter === 'none' && (puzzleColumn || clueColumn || byColumn || byRow || everyCell))
    throw new CannotRun('--delimiter none takes each line whole, so there are no columns to choose; leave one out');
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
    `--delimiter takes tab, space, none, auto, or any text with no quote or line break, not ${quote(typed)}`,
  );
}
