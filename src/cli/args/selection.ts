import type { InferredOptionTypes } from 'yargs';
import { clueKey, findClue, namedBy, noSuchClue } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { dealFromList } from '../../core/hangman/list-entry.ts';
import { type Choice, choose, type Selection } from '../../core/hangman/selection.ts';
import { clip, quote } from '../../core/text/wording.ts';
import { dealFromSet, openSet } from '../../tools/set/dealing.ts';
import { printWarning } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import { chosenSeed, chosenSet, flag, levelOption, setOptions, value, wholeNumber } from './options.ts';
import { listOptions, openList } from './word-list.ts';

const choosingOptions = {
  clue: value('CLUE', 'only the puzzles with this clue, or of this category in a FILE'),
  level: levelOption,
  shuffle: flag('Shuffle the puzzles; --no-shuffle keeps their order'),
  seed: value('N', 'shuffle, the same way on every machine'),
  rounds: value('N or all', 'stop after this many puzzles'),
} as const;

export const selectionOptions = { ...choosingOptions, ...listOptions, ...setOptions } as const;

type SelectionOptions = InferredOptionTypes<typeof selectionOptions>;

/** The first thing on the command line that makes a selection, if anything does. */
export function selectedBy(options: SelectionOptions, file: string | undefined): string | undefined {
  if (file !== undefined) return 'a FILE';
  const reading = given(listOptions, options);
  if (reading) throw new CannotRun(`${reading} says how to read a word list; name the FILE`);
  return given(choosingOptions, options);
}

function given(table: object, options: Record<string, unknown>): string | undefined {
  const name = Object.keys(table).find((one) => options[one] !== undefined && options[one] !== false);
  return name && `--${name}`;
}

/** The puzzles of the FILE, or else of the set, that the options choose. Never empty. */
export async function chosenSelection(
  options: SelectionOptions,
  file: string | undefined,
  shuffleByDefault = false,
): Promise<Selection> {
  if (options.seed && options.shuffle === false) throw new CannotRun('--seed shuffles; leave out --no-shuffle');
  const choice: Choice = {
    level: options.level,
    seed: options.seed || (options.shuffle ?? shuffleByDefault) ? chosenSeed(options.seed) : undefined,
    rounds: options.rounds && options.rounds !== 'all' ? wholeNumber('--rounds', options.rounds, 1) : undefined,
  };
  const selection = await (file === undefined ? fromSet(options, choice) : fromList(file, options, choice));
  if (selection.rounds > 0) return selection;
  const filters = [options.clue && `--clue ${quote(options.clue)}`, options.level && `--level ${options.level}`];
  throw new CannotRun(`no puzzle fits ${filters.filter(Boolean).join(' and ')}; choose another, or leave it out`);
}

async function fromSet(options: SelectionOptions, choice: Choice): Promise<Selection> {
  const set = await withProgress(() => openSet(chosenSet(options)));
  const code = options.clue && findClue(set.clues, options.clue);
  if (options.clue && !code) throw new CannotRun(`--clue ${noSuchClue(set.clues, options.clue)}`);
  set.warnings.forEach(printWarning);
  const items = set.records.flatMap((record, index) =>
    record && (!code || record.clueCode === code) ? { phrase: record.puzzle, number: index + 1 } : [],
  );
  return choose(items, choice, ({ number }) => dealFromSet(set, number));
}

async function fromList(file: string, options: SelectionOptions, choice: Choice): Promise<Selection> {
  const entries = await openList(file, options);
  const wanted = options.clue && categoryNamed(options.clue, new Set(entries.map(({ category }) => category ?? '')));
  const items = entries
    .map((entry, index) => ({ phrase: entry.phrase, entry, number: index + 1 }))
    .filter(({ entry }) => !wanted || clueKey(entry.category ?? '') === wanted);
  return choose(items, choice, ({ entry, number }) => dealFromList(entry, number));
}

function categoryNamed(typed: string, categories: Set<string>): string {
  const byKey = new Map([...categories].filter(Boolean).map((category) => [clueKey(category), category]));
  const key = namedBy(byKey, typed);
  if (key) return key;
  const advice = byKey.size > 0 ? `use one of: ${clip([...byKey.values()].join(', '), 300)}` : 'it has none';
  throw new CannotRun(`--clue ${quote(typed)} is not a category of this list; ${advice}`);
}
