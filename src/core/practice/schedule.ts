// How well each word is known, when it is due, and which words a run takes. It all follows from the history.
import { createEmptyCard, type FSRSState, fsrs, Rating, State } from 'ts-fsrs';
import type { SavedGame } from '../history/saved-games.ts';
import { dayNumber } from '../play/daily.ts';
import { isRightTry, isTurn, linesByWord, slipsOf, wentWrong, wordKey } from './grades.ts';

/** A line with an earlier date comes from a clock that was reset. */
const EARLIEST_DATE = '2020-01-01';
const MILLISECONDS_PER_DAY = 86_400_000;

/** A list of up to `wholeList` words is dealt whole. The other figures limit a run from a longer one. */
const RUN = { wholeList: 20, mostDue: 30, mostNew: 10, fewest: 10 };

/** Practice goes by whole days, and the same history must always give the same order. */
const scheduler = fsrs({ enable_fuzz: false, enable_short_term: false });

/** This is the `progress` of `list --progress --json`. */
export interface Progress {
  state: 'new' | 'learning' | 'known';
  /** The number of finished games and recalls. */
  games: number;
  lastPlayed: string | null;
  due: string | null;
  /** The wrong spellings, the latest first. */
  slips: string[];
}

/** A day on which the word was written from memory, before it had been shown. */
interface GradedDay {
  day: number;
  rating: Rating.Again | Rating.Good;
}

/** A line that is dated after today does not count yet, so a wrong clock cannot put a word off for years. */
export function hasSoundDate({ on }: SavedGame, today: string): boolean {
  return on >= EARLIEST_DATE && on <= today;
}

/** One player's history, seen word by word. */
export class Schedule {
  private readonly words: Map<string, SavedGame[]>;

  constructor(
    games: readonly SavedGame[],
    private readonly today: string,
  ) {
    // A changed clock or time zone can put the lines out of order.
    const lines = games.filter((line) => hasSoundDate(line, today));
    this.words = linesByWord(lines.sort((one, other) => compareText(one.on, other.on)));
  }

  /** The word's lines, the oldest first. */
  linesOf(phrase: string): SavedGame[] {
    return this.words.get(wordKey(phrase)) ?? [];
  }

  /** Every line but that of a game which was left midway means that the word's spelling was shown. */
  hasSeen(phrase: string): boolean {
    return this.linesOf(phrase).some((line) => line.outcome !== 'left' || isTurn(line));
  }

  /** Tells whether the word went wrong on the last day on which it was played. */
  wentWrongLast(phrase: string): boolean {
    const turns = this.linesOf(phrase).filter(isTurn);
    return turns.some((line) => line.on === turns.at(-1)?.on && wentWrong(line));
  }

  progressOf(phrase: string): Progress {
    const turns = this.linesOf(phrase).filter(isTurn);
    const slips = turns.flatMap(slipsOf).reverse();
    const seen = new Set<string>();
    const { state, due } = this.standingOf(phrase);
    return {
      state,
      games: turns.length,
      lastPlayed: turns.at(-1)?.on ?? null,
      due,
      slips: slips.filter((slip) => seen.size < seen.add(slip.toLowerCase()).size),
    };
  }

  standingOf(phrase: string): Pick<Progress, 'state' | 'due'> {
    const lines = this.linesOf(phrase);
    const lastPlayed = lines.findLast(isTurn)?.on;
    if (!lastPlayed) return { state: 'new', due: null };
    const dayAfter = dateOf(dayNumber(lastPlayed) + 1);
    const days = gradedDays(lines);
    const isKnown = days.length > 1 && days.slice(-2).every(({ rating }) => rating === Rating.Good);
    if (!isKnown) return { state: 'learning', due: dayAfter };
    const due = dueByFsrs(days);
    // A word that has been shown today cannot be recalled before tomorrow.
    return { state: 'known', due: lastPlayed === this.today && due < dayAfter ? dayAfter : due };
  }

  /**
   * Chooses the words of a run. Due and new words come by turns, so that a child who stops early still meets new ones.
   * The rest follow. With `takesAll` no word is left out, because the caller sets the length.
   */
  chooseRun<Item extends { phrase: string }>(items: readonly Item[], takesAll: boolean): Item[] {
    const words = items.map((item) => ({
      item,
      due: this.standingOf(item.phrase).due ?? '',
      isWeak: this.wentWrongLast(item.phrase),
    }));
    const fresh = words.filter(({ due }) => !due);
    const played = words
      .filter(({ due }) => due)
      .sort((one, other) => compareText(one.due, other.due) || Number(other.isWeak) - Number(one.isWeak));
    const due = played.filter((word) => word.due <= this.today);
    const rest = played.slice(due.length);
    if (takesAll || items.length <= RUN.wholeList) return [...byTurns(due, fresh), ...rest].map(({ item }) => item);
    const waiting = byTurns(due.slice(0, RUN.mostDue), fresh.slice(0, RUN.mostNew));
    return [...waiting, ...rest].slice(0, Math.max(waiting.length, RUN.fewest)).map(({ item }) => item);
  }
}

/** Only the first line of a day can be a recall, because a word that was just shown is easy to repeat. */
function gradedDays(lines: SavedGame[]): GradedDay[] {
  return lines
    .filter(({ on, recalled }, index) => on !== lines[index - 1]?.on && recalled !== undefined)
    .map((line) => ({ day: dayNumber(line.on), rating: isRightTry(line, line.recalled) ? Rating.Good : Rating.Again }));
}

function dueByFsrs(days: GradedDay[]): string {
  const last = days.at(-1) as GradedDay;
  // Only the last review needs a whole card with its due date, which takes many times as long as the state alone.
  let state: FSRSState | null = null;
  let previous = (days[0] as GradedDay).day;
  for (const { day, rating } of days.slice(0, -1)) {
    state = scheduler.next_state(state, day - previous, rating);
    previous = day;
  }
  const before = createEmptyCard(noonOf(previous));
  Object.assign(before, state, { state: State.Review, last_review: before.due });
  return scheduler.next(before, noonOf(last.day), last.rating).card.due.toISOString().slice(0, 10);
}

function noonOf(day: number): number {
  return (day - dayNumber('1970-01-01') + 0.5) * MILLISECONDS_PER_DAY;
}

/** The core may not use `Date`, so the library makes one. */
function dateOf(day: number): string {
  return createEmptyCard(noonOf(day)).due.toISOString().slice(0, 10);
}

function byTurns<Item>(one: Item[], other: Item[]): Item[] {
  return [...one.flatMap((item, index) => [item, ...other.slice(index, index + 1)]), ...other.slice(one.length)];
}

function compareText(one: string, other: string): number {
  return one < other ? -1 : Number(one > other);
}
