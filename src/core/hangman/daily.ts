import { dayNumber } from '../daily.ts';
import { seededRandom, shuffled } from '../random.ts';

// Every release must deal the same puzzle on a date, so none of these may change, even when the bundled set grows.
const PUZZLES = 1000;
const ORDER_SEED = 20_261_225;

/** The number of the bundled puzzle for a date. Each comes round once in 1,000 days. */
export function dailyNumber(date: string): number {
  const numbers = Array.from({ length: PUZZLES }, (_, index) => index + 1);
  return shuffled(numbers, seededRandom(ORDER_SEED)).at(dayNumber(date) % PUZZLES) as number;
}
