import { seededRandom, shuffled } from '../random.ts';
import type { Deal } from './game.ts';
import { type Level, levelOf } from './level.ts';

/** Puzzles to play once each. A deal is made only when it is wanted, as a list can be long. */
export interface Selection {
  rounds: number;
  /** Set if the puzzles are shuffled. */
  seed?: number;
  /** Rounds count from 1. */
  deal(round: number): Deal;
}

export interface Choice {
  level?: Level;
  seed?: number;
  rounds?: number;
}

/** Filters, then shuffles, then cuts: so more rounds with the same seed begin with the same puzzles. */
export function choose<Item extends { phrase: string }>(
  items: readonly Item[],
  { level, seed, rounds = Infinity }: Choice,
  dealOf: (item: Item) => Deal,
): Selection {
  const fitting = level ? items.filter(({ phrase }) => levelOf(phrase) === level) : items;
  const order = seed === undefined ? fitting : shuffled(fitting, seededRandom(seed));
  return { rounds: Math.min(rounds, order.length), seed, deal: (round) => dealOf(order[round - 1] as Item) };
}
