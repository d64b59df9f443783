// Decides whether a run passes `--expect` and its `expect` lines.
import { count, formatNumber, quote } from '../text/wording.ts';
import { type Expectation, findMismatch } from './expect.ts';
import { type Game, type Reply, STARTED } from './game.ts';
import { answerOf, boardOf, type Round } from './round.ts';

const MOST_LISTED = 10;

export interface Failure {
  line: number;
  message: string;
  /** Names the puzzle that was being played, with its answer. */
  puzzle?: string;
}

/** A place is a line of the input, and the round that it was played in. */
export interface Place<State> {
  line: number;
  round: Round<State>;
}

export class Check<State> {
  private hasExpectLine = false;
  private lastReply = STARTED;
  /** The last move was rejected. An `expect` line can still make that intended, until the next move. */
  private rejected: (Place<State> & { text: string; message: string; reason: string }) | undefined;
  private readonly listed: Failure[] = [];
  private total = 0;

  /** `expected` is the value of `--expect`, if it was given. */
  constructor(
    private readonly game: Game<State>,
    private readonly expected: string | undefined,
  ) {}

  /** Takes the reply to a move, or STARTED for a new round. */
  noteReply(reply: Reply, text: string, place: Place<State>): void {
    this.failRejectedMove();
    this.lastReply = reply;
    if (reply.event !== 'rejected') return;
    // A script that wins with letters to spare has done nothing wrong.
    const isSpareLetter = reply.reason === 'game-over' && /^\s*\p{L}\p{M}*\s*$/u.test(text);
    if (!isSpareLetter) this.rejected = { ...place, text, message: reply.message, reason: reply.reason };
  }

  /** Takes a round that has ended, or has been left. */
  noteResult(place: Place<State>): void {
    if (!this.expected) return;
    const status = this.game.status(place.round.state);
    const [wanted, result] = this.expected === 'loss' ? ['lost', 'a loss'] : ['won', 'a win'];
    if (status === wanted) return;
    this.fail(place, () => `expected ${result}, but the game was ${status === 'playing' ? 'left unfinished' : status}`);
  }

  noteUnplayed(dealt: number, rounds: number, line: number): void {
    const unplayed = rounds - dealt;
    const part = `${formatNumber(unplayed)} of ${count(rounds, 'round')} ${unplayed === 1 ? 'was' : 'were'}`;
    this.fail({ line }, () => `expected every round to be played, but ${part} not played`);
  }

  /** Answers an `expect` line. It is compared with the board alone, so it cannot learn an answer. */
  answer(expectation: Expectation, place: Place<State>): Reply {
    const { game } = this;
    const { round } = place;
    this.hasExpectLine = true;
    const message = findMismatch(expectation, boardOf(game, round), this.lastReply, game.capitalsFor?.(round.state));
    if (message) {
      this.fail(place, () => message);
      return { event: 'rejected', reason: 'not-as-expected', message };
    }
    if (expectation.name === 'event' || expectation.name === 'reason') this.rejected = undefined;
    return { event: 'board', message: '' };
  }

  /** Lists the failures of a run that is over, by line. A run with no `--expect` and no `expect` line has none. */
  failures(): Failure[] {
    this.failRejectedMove();
    if (!this.expected && !this.hasExpectLine) return [];
    const failures = this.listed.toSorted((one, other) => one.line - other.line);
    if (this.total <= MOST_LISTED) return failures;
    const message = `${count(this.total - MOST_LISTED, 'more failure')} from here on`;
    return [...failures, { line: failures.at(-1)?.line ?? 0, message }];
  }

  private failRejectedMove(): void {
    const { rejected } = this;
    this.rejected = undefined;
    if (rejected)
      this.fail(
        rejected,
        () => `${quote(rejected.text.trim())} was rejected as ${rejected.reason}: ${rejected.message}`,
      );
  }

  /** A failure is described only if the list has room, because a long script may have a million. */
  private fail({ line, round }: { line: number; round?: Round<State> }, describe: () => string): void {
    if (++this.total <= MOST_LISTED)
      this.listed.push({ line, message: describe(), puzzle: round && this.nameOf(round) });
  }

  private nameOf(round: Round<State>): string {
    const board = this.game.view(round.state);
    const name = 'seed' in board ? `seed ${board.seed}` : board.number && `puzzle ${board.number}`;
    return `${name ? `${name}, ` : ''}answer ${answerOf(this.game, round)}`;
  }
}
