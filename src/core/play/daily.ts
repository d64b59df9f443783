import { seededRandom, shuffled } from '../random.ts';
import { count } from '../text/wording.ts';
import type { Game, Step } from './game.ts';
import { respond } from './referee.ts';

/** The marks are not coloured squares, because many terminals lack those and not everyone can tell them apart. */
const MARKS: Record<string, string> = { hit: '✓', miss: '✗', hint: '?', giveup: '⚑' };
const MARKS_PER_LINE = 16;

/** Counts the days since 1 March of the year 0, for a date written YYYY-MM-DD. Starting in March puts the leap day last. */
export function dayNumber(date: string): number {
  const year = Number(date.slice(0, 4));
  const month = Number(date.slice(5, 7));
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + Number(date.slice(8)) - 1;
}

/** Describes a finished daily game move by move, without giving away any letter. */
export function shareText<State>(game: Game<State>, date: string, first: State, moves: readonly string[]): string {
  let state = first;
  let marks = '';
  for (const [index, move] of moves.entries()) {
    const step = respond(game, state, move, false) as Step<State>;
    state = step.state;
    marks += (index % MARKS_PER_LINE === 0 ? '\n' : ' ') + (MARKS[step.reply.event] ?? '');
  }
  const board = game.view(state);
  const score = 'score' in board ? `, ${count(board.hintsUsed, 'hint')}, score ${board.score}` : '';
  return `${game.name} ${date}: ${board.status}, ${count(board.misses, 'miss', 'misses')}${score}${marks}`;
}

// Every release must deal the same puzzle on a date, so none of these may change, even when the bundled set grows.
const PUZZLES = 1000;
const ORDER_SEED = 20_261_225;

/** Returns the number of the bundled puzzle for a date. Each puzzle comes once in 1,000 days. */
export function dailyNumber(date: string): number {
  const numbers = Array.from({ length: PUZZLES }, (_, index) => index + 1);
  return shuffled(numbers, seededRandom(ORDER_SEED)).at(dayNumber(date) % PUZZLES) as number;
}
