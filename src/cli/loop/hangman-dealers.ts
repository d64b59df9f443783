import { findClue } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import type { Selection } from '../../core/hangman/choose.ts';
import { dailyNumber } from '../../core/hangman/daily.ts';
import { type Deal, type Hangman, startHangman } from '../../core/hangman/game.ts';
import type { Dealt } from '../../core/match.ts';
import { parsePhrase } from '../../core/rules.ts';
import { openDealer } from '../../tools/dealer.ts';
import { bundledDeal } from '../../tools/playable-set.ts';
import { readClues } from '../../tools/set/clue-file.ts';
import type { PuzzleSet } from '../../tools/set/data-folder.ts';
import { printWarning } from '../output.ts';
import { withProgress } from '../progress.ts';
import type { Dealer } from './setup.ts';

export function dealt(deal: Deal): Dealt<Hangman> {
  return { deal, first: startHangman(deal) };
}

/** The set's puzzles in turn, for ever. */
export async function rotationDealer(
  set: PuzzleSet,
  from: number | undefined,
  save: boolean,
): Promise<Dealer<Hangman>> {
  const next = await withProgress(() => openDealer(set, { from, save, warn: printWarning }));
  return { games: Infinity, deal: async () => dealt(await withProgress(next)) };
}

export function selectionDealer({ rounds, seed, deal }: Selection): Dealer<Hangman> {
  return { games: rounds, deal: (round) => ({ ...dealt(deal(round)), round: { round, rounds, seed } }) };
}

export function dailyDealer(date: string): Dealer<Hangman> {
  return { games: 1, deal: async () => ({ ...dealt(await bundledDeal(dailyNumber(date))), date }) };
}

/** The set is looked for only to name a clue. One that is not in its table is shown as typed. */
export async function ownAnswerDealer(
  answer: string,
  typedClue: string | undefined,
  set: () => PuzzleSet,
): Promise<Dealer<Hangman>> {
  const { value: phrase, faults } = parsePhrase(answer);
  if (faults) throw new CannotRun(`--answer: ${faults[0]?.message}`);
  const category = typedClue ? await descriptionOf(set(), typedClue) : null;
  return {
    games: 1,
    ownAnswer: true,
    deal: () => dealt({ number: null, phrase, clue: category ?? typedClue ?? null, category }),
  };
}

async function descriptionOf(set: PuzzleSet, typed: string): Promise<string | null> {
  const { clues } = await readClues(set);
  const code = findClue(clues, typed);
  return (code && clues.get(code)) ?? null;
}
