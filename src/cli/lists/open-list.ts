import { CannotRun } from '../../core/errors.ts';
import type { ListEntry } from '../../core/hangman/list-entry.ts';
import type { PassedOver, Playable, PlayableOptions } from '../../tools/lists/playable.ts';
import type { ListFile } from '../../tools/lists/read.ts';
import type { LayoutOptions } from '../../tools/lists/word-list.ts';
import { chosenLanguage, chosenReading, sourceOf } from '../args/options.ts';
import { chosenLayout, type TypedOptions } from '../args/word-list.ts';
import { isTerminal } from '../io/colour.ts';
import { printNote, printWarning } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';

const HARMLESS = ['title', 'heading', 'category', 'comment', 'other', 'duplicate'];

export interface OpenedList {
  /** There is at least one. */
  entries: ListEntry[];
  /** The arguments that read the file in this way again, with no question: those that were typed, and the answers. */
  readingArgs: string[];
  /** Whether a row that cannot be played could belong to this category, or to the list if none is given. */
  hasUnplayable(category?: string): boolean;
}

/** A list as `hangman list` shows it. */
export interface ShownList {
  entries: ListEntry[];
  /** Completes "12 puzzles from …". */
  source: string;
  notes: string[];
  passedOver: PassedOver[];
}

/** Reads a list for `hangman list`. Unless the entries are shown as plain text, a note on stderr says how it was read. */
export async function openListToShow(
  operand: string,
  options: TypedOptions & { progress?: boolean },
  isText: boolean,
): Promise<ShownList> {
  const { file, playable } = await readListOperand(operand, options, { keepPassedOver: isText ? Infinity : undefined });
  const report = await import('../reports/list-reading.ts');
  if (!isText) printNote(report.describeReading(file, playable));
  else if (options.progress) printNote(report.describeReadingBriefly(file, playable));
  const passedOver = [...playable.passedOver.values()].flatMap(({ sample }) => sample);
  passedOver.sort((one, other) => Number(one.place) - Number(other.place) || 0);
  const notes = [...report.unusedNotes(playable.list, true), ...report.readingNotes(file, playable)];
  const source = `${file.path}, ${report.describeLayout(playable.list)}`;
  return { entries: playable.entries, source, notes, passedOver };
}

/** Reads the list that an operand names, and says on stderr how it was read. At a terminal, it asks if it is unsure. */
export async function openList(operand: string, options: TypedOptions): Promise<OpenedList> {
  const { file, playable } = await readListOperand(operand, options, { canAsk: canAsk(operand, options) });
  const { describeReading, describeReadingBriefly } = await import('../reports/list-reading.ts');
  printNote((options.practice ? describeReadingBriefly : describeReading)(file, playable));
  const unplayable = [...playable.passedOver].some(([cause]) => !HARMLESS.includes(cause));
  return { entries: playable.entries, readingArgs: [], hasUnplayable: () => unplayable };
}

export function canAsk(operand: string, { json }: { json?: boolean }): boolean {
  return operand !== '-' && !json && [process.stdin, process.stdout, process.stderr].every(isTerminal);
}

/** The result has at least one entry. */
async function readListOperand(
  operand: string,
  typed: TypedOptions,
  settings: { canAsk?: boolean; keepPassedOver?: number },
): Promise<{ file: ListFile; playable: Playable }> {
  const [{ openListFile }, { readPlayable }, { AmbiguousList }, { explainEmptyList }] = await Promise.all([
    import('../../tools/lists/read.ts'),
    import('../../tools/lists/playable.ts'),
    import('../../tools/lists/readings.ts'),
    import('../reports/list-reading.ts'),
  ]);
  const file = await withProgress(() => openListFile(sourceOf(operand), chosenReading(typed)));
  const options = { ...chosenLayout(typed), language: chosenLanguage(typed), keepPassedOver: settings.keepPassedOver };
  const read = async (layout: PlayableOptions): Promise<Playable> => {
    const playable = await withProgress(() => readPlayable(file, layout));
    const [doubt] = playable.list.doubts;
    if (settings.canAsk && doubt && doubt.readings.length > 1) throw new AmbiguousList(file.path, doubt);
    return playable;
  };
  const playable = await (settings.canAsk
    ? (await import('./ask-for-reading.ts')).askUntilRead(file, options, read)
    : read(options));
  await warnOfIgnored(file.path, playable.list.ignored);
  if (playable.entries.length === 0) throw new CannotRun(explainEmptyList(file, playable));
  return { file, playable };
}

export async function warnOfIgnored(path: string, ignored: LayoutOptions): Promise<void> {
  const options = (await import('../../tools/lists/readings.ts')).formatOptions(ignored);
  if (options) printWarning(`${options} has no effect on ${path}, as it is read; leave it out`);
}
