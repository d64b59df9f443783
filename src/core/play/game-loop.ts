import { Check } from './check.ts';
import { shareText } from './daily.ts';
import { parseExpectation, withoutComment } from './expect.ts';
import { type Board, type Game, type Reply, STARTED, type Status } from './game.ts';
import type { MoveEvent, ProtocolEvent } from './protocol.ts';
import { readMove, respond } from './referee.ts';
import { answerOf, type Round, type RoundSetup, startRound } from './round.ts';

/** Asks the person at the terminal a question. The answer is undefined if they quit instead. */
export type Ask = (question: string[], secret: boolean) => Promise<string | undefined>;

/** A source of games: a puzzle set, a word list, today's puzzle, or a player who types a phrase. */
export interface Dealer<State = unknown> {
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
export class GameLoop<View extends Board = Board> {
  /** The current round. The first call to `deal` sets it. It stays the same object if a line changes nothing. */
  round!: Round;
  readonly tally: Tally = { won: 0, lost: 0, unfinished: 0, rejected: 0 };
  /** The answers that were lost or skipped. Only a selection has this list. */
  missed: string[] | undefined;
  /** How many lines of input have been played. */
  lines = 0;
  readonly check: Check;
  private gamesDealt = 0;
  private lastCounted: Round | undefined;

  /** `expected` is the value of `--expect`, if it was given. */
  constructor(
    readonly game: Game<unknown, View>,
    readonly dealer: Dealer,
    expected?: string,
  ) {
    this.check = new Check(this, expected);
  }

  /** A daily game's board also has its date and, once it has ended, the text to share. */
  get board(): View {
    const { setup, moves, state } = this.round;
    const board = this.game.view(state);
    const { date, first } = setup;
    if (date === undefined) return board;
    return { ...board, date, ...(!this.playing && { share: shareText(this.game, date, first, moves) }) };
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
    this.check.noteReply(STARTED, '');
    return setup !== undefined;
  }

  /** Plays one line of input. After 'new' the caller must call `deal`, and after 'quit' it must call `stop`. */
  play(line: string, hasMoreGames = this.hasMoreGames): Reply | 'new' | 'quit' {
    this.lines++;
    const { setup, moves, state } = this.round;
    const result = respond(this.game, state, line, hasMoreGames);
    if (result === 'new') this.countRound(true);
    if (typeof result === 'string') return result;
    const { reply } = result;
    if (reply.event === 'rejected') this.tally.rejected++;
    if (reply.event !== 'skipped') this.check.noteReply(reply, line);
    if (result.state !== state) {
      this.round = { setup, moves: [...moves, readMove(this.game, state, line)], state: result.state };
      if (!this.playing) this.countRound(true);
    }
    return reply;
  }

  /** Like `play`, but the line may end in a comment, or be an `expect` line. Only a pipe has these. */
  playScriptLine(line: string): Reply | 'new' | 'quit' {
    // Most lines are one letter, which can be neither.
    if (line.length === 1) return this.play(line);
    const text = withoutComment(line);
    const expectation = parseExpectation(text);
    if (!expectation) return this.play(text);
    this.lines++;
    const reply = this.check.answer(expectation);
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
    this.check.noteEnd(this.gamesDealt);
  }

  /** The event for the latest reply, or for STARTED after a deal. A skipped line has no event. */
  eventOf(reply: Reply): ProtocolEvent {
    const { game, round, board, lines: line } = this;
    const { event } = reply;
    if (event === 'start') return { event, protocol: 1, game: game.name, ...round.setup.position, board };
    if (event === 'help') return { event, commands: Object.keys(reply.moves), board };
    if (event === 'rejected') return { event, line, reason: reply.reason, message: reply.message, board };
    return { event: event as MoveEvent, board };
  }

  get endEvent(): ProtocolEvent {
    return { event: 'end', ...this.tally, missed: this.missed };
  }

  private countRound(answerShown: boolean): void {
    if (this.lastCounted === this.round) return;
    this.lastCounted = this.round;
    const status = this.game.status(this.round.state);
    this.tally[status === 'playing' ? 'unfinished' : status]++;
    this.check.noteResult(this.round);
    if (status !== 'won' && answerShown && this.round.setup.position)
      this.missed?.push(answerOf(this.game, this.round));
  }
}
