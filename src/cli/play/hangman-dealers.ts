import { findClue } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { type Deal, type GameRules, type Hangman, startHangman } from '../../core/hangman/game.ts';
import { dailyNumber } from '../../core/play/daily.ts';
import type { Dealer } from '../../core/play/game-loop.ts';
import type { RoundSetup } from '../../core/play/round.ts';
import { parsePhrase } from '../../core/rules.ts';
import { alphabetOf, detectLanguage, scriptOf, whyUnplayable } from '../../core/text/languages.ts';
import { readClues } from '../../tools/set/clue-file.ts';
import type { PuzzleSet } from '../../tools/set/data-folder.ts';
import { bundledDeal, openDealer } from '../../tools/set/dealing.ts';
import { numberOrText } from '../args/options.ts';
import { printNote, printWarning } from '../io/output.ts';
import { withProgress } from '../io/progress.ts';
import type { ChosenSelection } from './selection.ts';

export function setUpRound(deal: Deal): RoundSetup<Hangman> {
  return { deal, first: startHangman(deal) };
}

/** Deals the set's puzzles in turn, and starts again after the last. */
export async function rotationDealer(
  set: PuzzleSet,
  puzzle: string | undefined,
  save: boolean,
  rules: GameRules,
): Promise<Dealer<Hangman>> {
  const from = puzzle ? numberOrText('--puzzle', puzzle) : undefined;
  const next = await withProgress(() => openDealer(set, { from, save, warn: printWarning }));
  return { games: Infinity, deal: async () => setUpRound(Object.assign(await withProgress(next), rules)) };
}

export function selectionDealer({ rounds, seed, deal, requiresEveryRound }: ChosenSelection): Dealer<Hangman> {
  return {
    games: rounds,
    requiresEveryRound,
    deal: (round) => ({ ...setUpRound(deal(round)), position: { round, rounds, seed } }),
  };
}

export function dailyDealer(date: string): Dealer<Hangman> {
  return { games: 1, deal: async () => ({ ...setUpRound(await bundledDeal(dailyNumber(date))), date }) };
}

/** Deals one game of the player's own phrase. The set is opened only to look up the clue; an unknown clue shows as typed. */
export async function ownAnswerDealer(
  answer: string,
  typedClue: string | undefined,
  set: () => PuzzleSet,
  chosen: GameRules,
): Promise<Dealer<Hangman>> {
  const rules = { ...chosen, language: chosen.language ?? languageOfAnswer(answer) };
  const { value: phrase, problems } = parsePhrase(answer, alphabetOf(rules.language));
  if (problems) throw new CannotRun(`--answer: ${whyUnplayable(scriptOf(answer)) ?? problems[0]?.message}`);
  const category = typedClue ? await descriptionOf(set(), typedClue) : null;
  return {
    games: 1,
    ownAnswer: true,
    deal: () => setUpRound({ number: null, phrase, clue: category ?? typedClue ?? null, category, ...rules }),
  };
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
