import type { SavedGame } from '../history/saved-games.ts';
import { seededRandom, shuffled } from '../random.ts';
import { type Deal, type GameRules, parseDeal } from './game.ts';

/** Puzzles to play once each. A deal is made only when it is needed, because a list can be long. */
export interface Selection extends GameRules {
  rounds: number;
  /** The seed, if the puzzles are shuffled. */
  seed?: number;
  /** Rounds count from 1. */
  deal(round: number): Deal;
}

/** Which puzzles to take, in which order, and under which rules. */
export interface Choice extends GameRules {
  fits?: (phrase: string) => boolean;
  seed?: number;
  rounds?: number;
}

/** Filters, then shuffles, then cuts. So with the same seed, more rounds begin with the same puzzles. */
export function choose<Item extends { phrase: string }>(
  items: readonly Item[],
  { fits, seed, rounds = Infinity, ...rules }: Choice,
  dealOf: (item: Item) => Deal,
): Selection {
  const fitting = fits ? items.filter(({ phrase }) => fits(phrase)) : items;
  const order = seed === undefined ? fitting : shuffled(fitting, seededRandom(seed));
  const deal = (round: number): Deal => ({ ...dealOf(order[round - 1] as Item), ...rules });
  return { ...rules, rounds: Math.min(rounds, order.length), seed, deal };
}

/** The Hangman puzzles whose latest finished game was lost, oldest first. Each keeps its clue and its language. */
export function missedDeals(games: readonly SavedGame[]): Deal[] {
  const lost = new Map<unknown, object>();
  for (const { game, deal, outcome } of games) {
    if (game !== 'hangman' || (outcome !== 'won' && outcome !== 'lost')) continue;
    const { phrase } = deal as { phrase?: unknown };
    lost.delete(phrase);
    if (outcome === 'lost') lost.set(phrase, { ...deal, maxMisses: undefined });
  }
  return [...lost.values()].flatMap((stored) => parseDeal(stored) ?? []);
}
