// Decides whether a run passes `--expect` and its `expect` lines.
import { count, formatNumber, quote } from '../text/wording.ts';
import { type Expectation, findMismatch } from './expect.ts';
import { type Reply, STARTED } from './game.ts';
import type { GameLoop } from './game-loop.ts';
import { answerOf, type Round } from './round.ts';

const MOST_LISTED = 10;

export interface Failure {
  line: number;
  message: string;
  /** Names the puzzle that was being played, with its answer. */
  puzzle?: string;
}

export class Check {
  private hasExpectLine = false;
  private lastReply = STARTED;
  /** The failure for the last move, if that was rejected. An `expect` line can withdraw it, until the next move. */
  private rejection: Failure | undefined;
  /** Only the first failures are kept, because a long script may have a million. */
  private listed: Failure[] = [];
  private total = 0;

  /** `expected` is the value of `--expect`, if it was given. */
  constructor(
    private readonly loop: GameLoop,
    private readonly expected: string | undefined,
  ) {}

  /** Takes the reply to a move, or STARTED for a new round. */
  noteReply(reply: Reply, text: string): void {
    this.lastReply = reply;
    this.rejection = undefined;
    if (reply.event !== 'rejected') return;
    // A script that wins with letters to spare has done nothing wrong.
    if (reply.reason === 'game-over' && /^\s*\p{L}\p{M}*\s*$/u.test(text)) return;
    this.rejection = this.fail(
      `${quote(text.trim())} was rejected as ${reply.reason}: ${reply.message}`,
      this.loop.round,
    );
  }

  /** Takes a round that has ended, or has been left. */
  noteResult(round: Round): void {
    const status = this.loop.game.status(round.state);
    const [wanted, result] = this.expected === 'loss' ? ['lost', 'a loss'] : ['won', 'a win'];
    if (!this.expected || status === wanted) return;
    this.fail(`expected ${result}, but the game was ${status === 'playing' ? 'left unfinished' : status}`, round);
  }

  /** Takes the number of rounds that were dealt before the run ended. */
  noteEnd(dealt: number): void {
    const { games, requiresEveryRound } = this.loop.dealer;
    const unplayed = games - dealt;
    if (!this.expected || !(requiresEveryRound || this.expected === 'all-won') || unplayed === 0) return;
    const part = `${formatNumber(unplayed)} of ${count(games, 'round')} ${unplayed === 1 ? 'was' : 'were'}`;
    this.fail(`expected every round to be played, but ${part} not played`);
  }

  /** Answers an `expect` line. It is compared with the board alone, so it cannot learn an answer. */
  answer(expectation: Expectation): Reply {
    const { game, round, board } = this.loop;
    this.hasExpectLine = true;
    const message = findMismatch(expectation, board, this.lastReply, game.capitalsFor?.(round.state));
    if (message) {
      this.fail(message, round);
      return { event: 'rejected', reason: 'not-as-expected', message };
    }
    if (this.rejection && (expectation.name === 'event' || expectation.name === 'reason')) {
      this.listed = this.listed.filter((failure) => failure !== this.rejection);
      this.total--;
      this.rejection = undefined;
    }
    return { event: 'board', message: '' };
  }

  /** Lists the failures of a run that is over. A run with no `--expect` and no `expect` line has none. */
  failures(): Failure[] {
    const { listed, total } = this;
    if (!this.expected && !this.hasExpectLine) return [];
    if (total === listed.length) return listed;
    const message = `${count(total - listed.length, 'more failure')} from here on`;
    return [...listed, { line: listed.at(-1)?.line ?? 0, message }];
  }

  private fail(message: string, round?: Round): Failure {
    const failure: Failure = { line: this.loop.lines, message };
    if (++this.total <= MOST_LISTED) {
      failure.puzzle = round && this.nameOf(round);
      this.listed.push(failure);
    }
    return failure;
  }

  private nameOf(round: Round): string {
    const board = this.loop.game.view(round.state);
    const name = 'seed' in board ? `seed ${board.seed}` : board.number && `puzzle ${board.number}`;
    return `${name ? `${name}, ` : ''}answer ${answerOf(this.loop.game, round)}`;
  }
}
