import { Check, type Failure, type Place } from './check.ts';
import { parseExpectation, withoutComment } from './expect.ts';
import { type Board, type Game, type Reply, STARTED, type Status } from './game.ts';
import { answerOf, boardOf, playLine, type Round, type RoundSetup, startRound } from './round.ts';

/** Asks the person at the terminal a question. The answer is undefined if they quit instead. */
export type Ask = (question: string[], secret: boolean) => Promise<string | undefined>;

/** A source of games: a puzzle set, a word list, today's puzzle, or a player who types a phrase. */
export interface Dealer<State> {
  /** How many games there are. This may be Infinity. */
  games: number;
  /** Sets up a game; the first is number 1. The result is undefined only if a person was asked for it, and quit. */
  deal(number: number, ask?: Ask): Promise<RoundSetup<State> | undefined> | RoundSetup<State>;
  /** True if a player chose the answer. Such games are not saved in the history. */
  ownAnswer?: boolean;
  /** True if the user said how many games to play, so that `--expect` requires them all. */
  requiresEveryRound?: boolean;
  /** Replaces the usual score line. It is given the last status of each game so far. */
  score?(results: Status[]): string;
}

export interface Tally {
  won: number;
  lost: number;
  unfinished: number;
  rejected: number;
}

/** Plays one round after another, a line at a time, and counts the results. Pipes, terminals and the arena all use it. */
export class GameLoop<State, View extends Board> {
  /** The current round. The first call to `deal` sets it. */
  round!: Round<State>;
  readonly tally: Tally = { won: 0, lost: 0, unfinished: 0, rejected: 0 };
  /** The answers that were lost or skipped. Only a selection has this list. */
  missed: string[] | undefined;
  /** How many lines of input have been played. */
  lines = 0;
  private gamesDealt = 0;
  private lastCounted: Round<State> | undefined;
  private readonly check: Check<State>;

  /** `expected` is the value of `--expect`, if it was given. */
  constructor(
    readonly game: Game<State, View>,
    readonly dealer: Dealer<State>,
    private readonly expected?: string,
  ) {
    this.check = new Check(game, expected);
  }

  get board(): View {
    return boardOf(this.game, this.round);
  }

  get playing(): boolean {
    return this.game.status(this.round.state) === 'playing';
  }

  get hasMoreGames(): boolean {
    return this.gamesDealt < this.dealer.games;
  }

  /** Starts the next round. Returns false if the dealer had none to give. */
  async deal(ask?: Ask): Promise<boolean> {
    const setup = await this.dealer.deal(++this.gamesDealt, ask);
    if (setup?.position) this.missed ??= [];
    if (setup) this.round = startRound(this.game, setup);
    this.check.noteReply(STARTED, '', this.place);
    return setup !== undefined;
  }

  /** Plays one line of input. After 'new' the caller must call `deal`, and after 'quit' it must call `stop`. */
  play(line: string, hasMoreGames = this.hasMoreGames): Reply | 'new' | 'quit' {
    this.lines++;
    const result = playLine(this.game, this.round, line, hasMoreGames);
    if (result === 'new') this.countRound(true);
    if (typeof result === 'string') return result;
    const { round, reply } = result;
    const changed = round !== this.round;
    this.round = round;
    if (reply.event === 'rejected') this.tally.rejected++;
    if (reply.event !== 'skipped') this.check.noteReply(reply, line, this.place);
    if (changed && !this.playing) this.countRound(true);
    return reply;
  }

  /** Like `play`, but the line may end in a comment, or be an `expect` line. Only a pipe has these. */
  playScriptLine(line: string): Reply | 'new' | 'quit' {
    const text = withoutComment(line);
    const expectation = parseExpectation(text);
    if (!expectation) return this.play(text);
    this.lines++;
    const reply = this.check.answer(expectation, this.place);
    if (reply.event === 'rejected') this.tally.rejected++;
    return reply;
  }

  /** Counts a line that the caller does not allow, and returns the reply to it. */
  refuse(message: string): Reply {
    this.lines++;
    this.tally.rejected++;
    return { event: 'rejected', reason: 'unknown-move', message };
  }

  /** Counts the last round. If it is unfinished, its answer stays hidden. */
  stop(): void {
    this.countRound(false);
    const requiresEveryRound = this.expected === 'all-won' || (this.expected && this.dealer.requiresEveryRound);
    if (requiresEveryRound && this.hasMoreGames)
      this.check.noteUnplayed(this.gamesDealt, this.dealer.games, this.lines);
  }

  /** Lists why the run fails `--expect` or its `expect` lines. Call it after `stop`. */
  failures(): Failure[] {
    return this.check.failures();
  }

  private get place(): Place<State> {
    return { line: this.lines, round: this.round };
  }

  private countRound(answerShown: boolean): void {
    if (this.lastCounted === this.round) return;
    this.lastCounted = this.round;
    const status = this.game.status(this.round.state);
    this.tally[status === 'playing' ? 'unfinished' : status]++;
    this.check.noteResult(this.place);
    if (status !== 'won' && answerShown && this.round.setup.position)
      this.missed?.push(answerOf(this.game, this.round));
  }
}
