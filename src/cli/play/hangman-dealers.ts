import { findClue } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { type GameRules, type Hangman, setUpRound } from '../../core/hangman/game.ts';
import { dailyNumber } from '../../core/play/daily.ts';
import type { Dealer } from '../../core/play/game-loop.ts';
import { parsePhrase } from '../../core/rules.ts';
import { alphabetOf, detectLanguage, scriptOf, whyUnplayable } from '../../core/text/languages.ts';
import { readClues } from '../../tools/set/clue-file.ts';
import { BUNDLED_SET, type PuzzleSet } from '../../tools/set/data-folder.ts';
import { dealFromSet, openDealer } from '../../tools/set/dealing.ts';
import { loadSet } from '../../tools/set/load.ts';
import { chosenDate, type GameOptions, saves } from '../args/game-options.ts';
import { chosenSet, numberOrText } from '../args/options.ts';
import { chosenRules, chosenSetToPlay, type SelectionOptions } from '../args/selection.ts';
import { printNote, printWarning } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import type { ChosenSelection } from './selection.ts';
import { versusDealer } from './versus.ts';

type Options = GameOptions & SelectionOptions & { answer?: string; puzzle?: string; versus?: boolean; auto?: boolean };

/** The dealer for any game that is not a selection. It usually deals the set's puzzles in turn, without end. */
export async function chosenDealer(options: Options): Promise<Dealer<Hangman>> {
  const { answer, puzzle, versus, auto } = options;
  const [date, rules] = [chosenDate(options), chosenRules(options)];
  if (versus) return versusDealer(rules);
  if (answer !== undefined) return ownAnswerDealer(answer, options, rules);
  if (date) {
    const deal = dealFromSet(await loadSet(BUNDLED_SET), dailyNumber(date));
    return { games: 1, deal: () => ({ ...setUpRound(deal), date }) };
  }
  const rotation = { from: puzzle && numberOrText('--puzzle', puzzle), save: saves(options), warn: printWarning };
  const next = await withProgress(() => openDealer(chosenSetToPlay(options), rotation));
  return { games: auto ? 1 : Infinity, deal: async () => setUpRound(Object.assign(await withProgress(next), rules)) };
}

export function selectionDealer({ rounds, seed, deal, requiresEveryRound }: ChosenSelection): Dealer<Hangman> {
  return {
    games: rounds,
    requiresEveryRound,
    deal: (round) => ({ ...setUpRound(deal(round)), position: { round, rounds, seed } }),
  };
}

/** Deals one game of the player's own phrase. The set is opened only to look up the clue; an unknown clue shows as typed. */
async function ownAnswerDealer(answer: string, options: Options, chosen: GameRules): Promise<Dealer<Hangman>> {
  const rules = { ...chosen, language: chosen.language ?? languageOfAnswer(answer) };
  const { value: phrase, problems } = parsePhrase(answer, alphabetOf(rules.language));
  if (problems) throw new CannotRun(`--answer: ${whyUnplayable(scriptOf(answer)) ?? problems[0]?.message}`);
  const category = options.clue ? await descriptionOf(chosenSet(options), options.clue) : null;
  const deal = { number: null, phrase, clue: category ?? options.clue ?? null, category, ...rules };
  return { games: 1, ownAnswer: true, deal: () => setUpRound(deal) };
}

/** An answer in Cyrillic or Greek chooses its own language. */
function languageOfAnswer(answer: string): string | undefined {
  const script = scriptOf(answer);
  if (parsePhrase(answer).value || (script !== 'Cyrillic' && script !== 'Greek')) return undefined;
  const { language, name } = detectLanguage([answer]) ?? {};
  if (!language)
    throw new CannotRun(
      '--answer: no alphabet that hangman knows has all its letters; choose the nearest with --language',
    );
  printNote(`playing with the ${name} alphabet (--language ${language})`);
  return language;
}

async function descriptionOf(set: PuzzleSet, typed: string): Promise<string | null> {
  const { clues } = await readClues(set);
  const code = findClue(clues, typed);
  return (code && clues.get(code)) ?? null;
}
