// Opens a word list for play, arena and list. The reader is loaded only then, because most games do not need it.
import { clueKey } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import type { ListEntry } from '../../core/hangman/list-entry.ts';
import type { PassedOver, Playable } from '../../tools/lists/playable.ts';
import type { TypedOptions } from '../args/word-list.ts';
import { printNote } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import {
  describeLayout,
  describeReading,
  describeReadingBriefly,
  explainEmptyList,
  readingNotes,
  unusedNotes,
} from '../reports/list-reading.ts';

export interface OpenedList {
  /** There is at least one. */
  entries: ListEntry[];
  /** The arguments that read the file in this way again, with no question. */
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

/** Says on stderr how the list was read. */
export async function openList(
  operand: string,
  options: TypedOptions & { practice?: boolean; quiz?: boolean },
): Promise<OpenedList> {
  const { playable, readingArgs } = await readPlayable(operand, options);
  // A suite of games stays quiet, unless a row was left out.
  if (!options.script || playable.unplayableIn.size > 0)
    printNote((options.practice || options.quiz ? describeReadingBriefly : describeReading)(playable));
  const { entries, unplayableIn } = playable;
  const hasUnplayable = (category?: string): boolean =>
    category === undefined ? unplayableIn.size > 0 : unplayableIn.has('') || unplayableIn.has(clueKey(category));
  return { entries, readingArgs, hasUnplayable };
}

/** Unless the entries are shown as plain text, a note on stderr says how the list was read. */
export async function openListToShow(
  operand: string,
  options: TypedOptions & { progress?: boolean },
  isText: boolean,
): Promise<ShownList> {
  const { playable } = await readPlayable(operand, options, isText ? Infinity : undefined);
  if (!isText) printNote(describeReading(playable));
  else if (options.progress) printNote(describeReadingBriefly(playable));
  const { list, entries } = playable;
  const passedOver = [...playable.passedOver.values()].flatMap(({ sample }) => sample);
  passedOver.sort((one, other) => Number(one.place) - Number(other.place) || 0);
  const notes = [...unusedNotes(list, true), ...readingNotes(playable)];
  return { entries, source: `${list.path}, ${describeLayout(list)}`, notes, passedOver };
}

async function readPlayable(
  operand: string,
  options: TypedOptions,
  keepPassedOver?: number,
): Promise<{ playable: Playable; readingArgs: string[] }> {
  const [{ settleList }, { takePlayable }] = await Promise.all([
    import('./settle.ts'),
    import('../../tools/lists/playable.ts'),
  ]);
  const { file, list, readingArgs } = await settleList(operand, options);
  const playable = await withProgress(() => takePlayable(list, file.clues?.table, keepPassedOver));
  if (playable.entries.length === 0) throw new CannotRun(explainEmptyList(playable));
  return { playable, readingArgs };
}
