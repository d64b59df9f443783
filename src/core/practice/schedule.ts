// How well each word is known, when it is due, and which words a run takes. It all follows from the history.
import { createEmptyCard, type FSRSState, fsrs, type Grade, Rating } from 'ts-fsrs';
import type { SavedGame } from '../history/saved-games.ts';
import { dayNumber } from '../play/daily.ts';
import { distinctBy, isRightTry, isTurn, linesByWord, slipsOf, wentWrong, wordKey } from './grades.ts';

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

/** A line that is dated after today does not count yet, so a wrong clock cannot put a word off for years. */
export function hasSoundDate({ on }: SavedGame, today: string): boolean {
  return on >= EARLIEST_DATE && on <= today;
}

/** One player's history, seen word by word. */
export class Schedule {
  private readonly words: Map<string, SavedGame[]>;
  /** Words that are practised together often have the same grades at the same gaps, and FSRS is slow. */
  private readonly intervals = new Map<string, number>();

  constructor(
    games: readonly SavedGame[],
    private readonly today: string,
  ) {
    // A changed clock or time zone can put the lines out of order.
    const lines = games.filter((line) => hasSoundDate(line, today));
    this.words = linesByWord(lines.sort((one, other) => (one.on < other.on ? -1 : Number(one.on > other.on))));
  }

  /** The word's lines, the oldest first. */
  private linesOf(phrase: string): SavedGame[] {
    return this.words.get(wordKey(phrase)) ?? [];
  }

  /** Every line but that of a game which was left midway means that the word's spelling was shown. */
  hasSeen(phrase: string): boolean {
    return this.linesOf(phrase).some((line) => line.outcome !== 'left' || isTurn(line));
  }

  /** Tells whether the word went wrong on the last day on which it was played. */
  wentWrongLast(phrase: string): boolean {
    const lines = this.linesOf(phrase);
    const lastDay = lines.findLast(isTurn)?.on;
    return lines.some((line) => line.on === lastDay && isTurn(line) && wentWrong(line));
  }

  /** The latest comes first. Slips that differ only in case are one. */
  slipsIn(phrase: string): string[] {
    const slips = this.linesOf(phrase).filter(isTurn).flatMap(slipsOf).reverse();
    return distinctBy(slips, (slip) => slip.toLowerCase());
  }

  progressOf(phrase: string): Progress {
    const turns = this.linesOf(phrase).filter(isTurn);
    const { state, dueIn } = this.standingOf(phrase);
    return {
      state,
      games: turns.length,
      lastPlayed: turns.at(-1)?.on ?? null,
      due: state === 'new' ? null : addDays(this.today, dueIn),
      slips: this.slipsIn(phrase),
    };
  }

  /** `dueIn` counts the days from today, and is negative for a word that is overdue. A new word is due today. */
  standingOf(phrase: string): { state: Progress['state']; dueIn: number } {
    const lines = this.linesOf(phrase);
    const lastPlayed = lines.findLast(isTurn)?.on;
    if (!lastPlayed) return { state: 'new', dueIn: 0 };
    const today = dayNumber(this.today);
    const recalls = gradedLines(lines);
    const grades = recalls.map((line) => (isRightTry(line, line.recalled) ? Rating.Good : Rating.Again));
    const isKnown = grades.at(-1) === Rating.Good && grades.at(-2) === Rating.Good;
    if (!isKnown) return { state: 'learning', dueIn: dayNumber(lastPlayed) + 1 - today };
    const days = recalls.map(({ on }) => dayNumber(on));
    const gaps = days.map((day, index) => (index > 0 ? day - (days[index - 1] as number) : 0));
    const key = `${gaps} ${grades}`;
    const interval = this.intervals.get(key) ?? intervalByFsrs(gaps, grades);
    this.intervals.set(key, interval);
    const dueDay = (days.at(-1) as number) + interval;
    // A word that has been shown today cannot be recalled before tomorrow.
    return { state: 'known', dueIn: Math.max(dueDay - today, lastPlayed === this.today ? 1 : -Infinity) };
  }

  /**
   * Chooses the words of a run. Due and new words come by turns, so that a child who stops early still meets new ones.
   * The rest follow. With `takesAll` no word is left out, because the caller sets the length.
   */
  chooseRun<Item extends { phrase: string }>(items: readonly Item[], takesAll: boolean): Item[] {
    const words = items.map((item) => {
      const { state, dueIn } = this.standingOf(item.phrase);
      return { item, state, dueIn, isWeak: this.wentWrongLast(item.phrase) };
    });
    const fresh = words.filter(({ state }) => state === 'new');
    const played = words
      .filter(({ state }) => state !== 'new')
      .sort((one, other) => one.dueIn - other.dueIn || Number(other.isWeak) - Number(one.isWeak));
    const due = played.filter(({ dueIn }) => dueIn <= 0);
    const rest = played.slice(due.length);
    if (takesAll || items.length <= RUN.wholeList) return [...byTurns(due, fresh), ...rest].map(({ item }) => item);
    const waiting = byTurns(due.slice(0, RUN.mostDue), fresh.slice(0, RUN.mostNew));
    return [...waiting, ...rest].slice(0, Math.max(waiting.length, RUN.fewest)).map(({ item }) => item);
  }
}

/** Only the first line of a day is graded, if it is a recall, because a word that was just shown is easy to repeat. */
function gradedLines(lines: SavedGame[]): SavedGame[] {
  return lines.filter(
    ({ on, recalled }, index) => recalled !== undefined && (index === 0 || on !== lines[index - 1]?.on),
  );
}

/**
 * Returns the days to wait after the last grade, which is Good. `gaps` has the days before each grade. The library's
 * whole card gives the same result, but takes three times as long.
 */
function intervalByFsrs(gaps: number[], grades: Grade[]): number {
  let state: FSRSState | null = null;
  for (let at = 0; at < grades.length - 1; at++)
    state = scheduler.next_state(state, gaps[at] as number, grades[at] as Grade);
  const elapsed = gaps.at(-1) as number;
  const wait = (grade: Grade): number =>
    scheduler.next_interval(scheduler.next_state(state, elapsed, grade).stability, elapsed);
  // FSRS makes each grade wait at least a day longer than the grade below it.
  const hard = wait(Rating.Hard);
  return Math.max(wait(Rating.Good), hard + 1, Math.min(wait(Rating.Again), hard) + 2);
}

/** The core may not use `Date`, so the library makes one. */
function addDays(date: string, days: number): string {
  const time = (dayNumber(date) - dayNumber('1970-01-01') + days) * MILLISECONDS_PER_DAY;
  return createEmptyCard(time).due.toISOString().slice(0, 10);
}

function byTurns<Item>(one: Item[], other: Item[]): Item[] {
  return [...one.flatMap((item, index) => [item, ...other.slice(index, index + 1)]), ...other.slice(one.length)];
}
