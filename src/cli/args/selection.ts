// The options that choose puzzles and rules for `play` and `arena`.
import type { InferredOptionTypes } from 'yargs';
import { CannotRun } from '../../core/errors.ts';
import { type GameRules, MAX_MISSES, MOST_MISSES_ALLOWED } from '../../core/hangman/game.ts';
import { LEVELS } from '../../core/hangman/level.ts';
import { findLanguage, LANGUAGES, type Language } from '../../core/text/languages.ts';
import { quote } from '../../core/text/wording.ts';
import type { PuzzleSet } from '../../tools/set/data-folder.ts';
import type { GameOptions } from './game-options.ts';
import { chosenSet, flag, setOptions, value, wholeNumber } from './options.ts';
import { listOptions } from './word-list.ts';

/** Any one of these makes a selection. */
const choosingOptions = {
  pictures: flag('Play picture words, for children and language learners'),
  missed: flag('Only the puzzles that you lost or misspelt when you last played them'),
  clue: value('CLUE', 'only the puzzles with this clue, category or topic'),
  level: { ...value('easy, medium or hard', 'only the puzzles of this level'), choices: LEVELS },
  shuffle: flag('Shuffle the puzzles; --no-shuffle keeps their order'),
  seed: value('N', 'shuffle, the same way on every machine'),
  rounds: value('N or all', 'stop after this many puzzles'),
} as const;

const ruleOptions = {
  language: value('TAG', "use this language's alphabet, such as es, de, tr or ru"),
  misses: value('N', `lose at this many misses, from 1 to ${MOST_MISSES_ALLOWED} (default: ${MAX_MISSES})`),
} as const;

export const selectionOptions = { ...choosingOptions, ...ruleOptions, ...listOptions, ...setOptions } as const;

export type SelectionOptions = InferredOptionTypes<typeof selectionOptions> &
  Partial<GameOptions> & { practice?: boolean; quiz?: boolean; 'min-win-rate'?: string };

/** The language that `--language` names, if it was given. */
export function chosenLanguage({ language: tag }: { language?: string }): Language | undefined {
  const language = tag === undefined ? undefined : findLanguage(tag);
  if (tag === undefined || language) return language;
  const known = LANGUAGES.map((one) => `${one.language} (${one.name})`).join(', ');
  throw new CannotRun(`--language ${quote(tag)} is not a language that can be played; use one of: ${known}`);
}

/** What `--language` and `--misses` say. A rule that was not changed is left out. */
export function chosenRules(options: { language?: string; misses?: string }): GameRules {
  const language = chosenLanguage(options)?.language;
  const maxMisses = wholeNumber('--misses', options.misses ?? String(MAX_MISSES), 1, MOST_MISSES_ALLOWED);
  return { ...(language && { language }), ...(maxMisses !== MAX_MISSES && { maxMisses }) };
}

/** The set to play. Its puzzles are A to Z, so an alphabet in another script would leave nothing to guess. */
export function chosenSetToPlay(options: { data?: string; encoding?: string; language?: string }): PuzzleSet {
  const language = chosenLanguage(options);
  if (!language || language.script === 'Latin') return chosenSet(options);
  throw new CannotRun(
    `a puzzle set is in Latin letters; for ${language.name} words, name a word list or add --pictures`,
  );
}

/** The first thing on the command line that makes a selection, if anything does. */
export function selectedBy(options: Record<string, unknown>, file: string | undefined): string | undefined {
  if (file !== undefined) return 'a FILE';
  const reading = Object.keys(listOptions).find((name) => options[name]);
  if (reading) throw new CannotRun(`--${reading} says how to read a word list; name the FILE`);
  const choosing = Object.keys(choosingOptions).find((name) => options[name]);
  return choosing && `--${choosing}`;
}
