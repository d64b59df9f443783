import { seededRandom, shuffled } from '../random.ts';
import type { Deal, GameRules } from './game.ts';

/** Puzzles to play once each. A deal is made only when it is needed, because a list can be long. */
export interface Selection {
  /** The set or list that the puzzles are from. */
  source: string;
  rounds: number;
  /** The seed, if the puzzles are shuffled. */
  seed?: number;
  /** Rounds count from 1. */
  deal(round: number): Deal;
}

/** Puts the puzzles in another order, and may leave some out. */
export type Arrange = <Item extends { phrase: string }>(items: readonly Item[]) => Item[];

/** Which puzzles to take, in which order, and under which rules. */
export interface SelectionRequest extends GameRules {
  fits?: (puzzle: { phrase: string }) => boolean;
  arrange?: Arrange;
  seed?: number;
  rounds?: number;
}

/** Filters, shuffles, arranges, and then cuts. So with the same seed, more rounds begin with the same puzzles. */
export function choose<Item extends { phrase: string }>(
  source: string,
  items: readonly Item[],
  { fits, arrange, seed, rounds = Infinity, ...rules }: SelectionRequest,
  dealOf: (item: Item) => Deal,
): Selection {
  const fitting = fits ? items.filter(fits) : items;
  const mixed = seed === undefined ? fitting : shuffled(fitting, seededRandom(seed));
  const order = arrange ? arrange(mixed) : mixed;
  const deal = (round: number): Deal => ({ ...dealOf(order[round - 1] as Item), ...rules });
  return { source, rounds: Math.min(rounds, order.length), seed, deal };
}
