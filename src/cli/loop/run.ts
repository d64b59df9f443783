import type { Board, Reply } from '../../core/game.ts';
import { answerOf, boardOf, type Match, playLine, startMatch } from '../../core/match.ts';
import { EMPTY_TALLY, type Tally, withGame, withRejection } from '../../core/tally.ts';
import type { Ask, Setup } from './setup.ts';

/** The games of one command, and their score. A pipe, a terminal and the solver all play through it. */
export class Run<State, View extends Board> {
  /** Set by the first `deal`. */
  match!: Match<State>;
  tally: Tally = EMPTY_TALLY;
  /** In a selection, the answers that were lost or passed over. */
  missed: string[] | undefined;
  lines = 0;
  private dealt = 0;
  private counted: Match<State> | undefined;

  constructor(readonly setup: Setup<State, View>) {}

  get board(): View {
    return boardOf(this.setup.game, this.match);
  }

  get playing(): boolean {
    return this.setup.game.status(this.match.state) === 'playing';
  }

  get more(): boolean {
    return this.dealt < this.setup.games;
  }

  /** Returns whether there was a game to deal. */
  async deal(ask?: Ask): Promise<boolean> {
    const dealt = await this.setup.deal(++this.dealt, ask);
    if (dealt?.round) this.missed ??= [];
    if (dealt) this.match = startMatch(this.setup.game, dealt);
    return dealt !== undefined;
  }

  /** Dealing after `new`, and stopping after `quit`, are left to the caller. */
  play(line: string, more = this.more): Reply | 'new' | 'quit' {
    this.lines++;
    const ruling = playLine(this.setup.game, this.match, line, more);
    if (ruling === 'new') this.count(true);
    if (typeof ruling === 'string') return ruling;
    const { match, reply } = ruling;
    const changed = match !== this.match;
    this.match = match;
    if (reply.event === 'rejected') this.tally = withRejection(this.tally, this.lines, reply.reason);
    if (changed && !this.playing) this.count(true);
    return reply;
  }

  /** Ends the run. The answer to a game left midway stays hidden. */
  stop(): void {
    this.count(false);
  }

  private count(answerShown: boolean): void {
    if (this.counted === this.match) return;
    this.counted = this.match;
    const status = this.setup.game.status(this.match.state);
    this.tally = withGame(this.tally, status);
    if (status !== 'won' && answerShown && this.match.dealt.round)
      this.missed?.push(answerOf(this.setup.game, this.match));
  }
}
