import { sameDeal } from '../../core/history/saved-games.ts';
import { type Board, type Reply, STARTED, type Status } from '../../core/play/game.ts';
import type { Ask, GameLoop } from '../../core/play/game-loop.ts';
import { answerOf, type Round } from '../../core/play/round.ts';
import { interpretLine } from '../../core/play/typed-input.ts';
import type { GameHistory } from './game-history.ts';
import type { GameSetup } from './play-games.ts';

/** What a typed line led to. */
export interface Turn {
  reply: Reply;
  notes: string[];
  draft?: string;
}

/** A run as a person plays it: lines are forgiven, games are kept in the history, and one can be resumed. */
export class Session<State, View extends Board> {
  /** How each game so far was left. */
  readonly results: Status[] = [];
  /** The run's own game, which `new` comes back to after a resumed one. */
  private waiting: Round<State> | undefined;

  constructor(
    readonly loop: GameLoop<State, View>,
    readonly setup: GameSetup<State, View>,
    readonly history: GameHistory<State> | undefined,
    private readonly ask: Ask,
  ) {}

  get hasMoreGames(): boolean {
    return this.loop.hasMoreGames || this.waiting !== undefined;
  }

  /** Whether the run is a daily game's, which is then its only one. Any other run can resume a daily game too. */
  get isDaily(): boolean {
    return this.loop.dealer.games === 1 && (this.waiting ?? this.loop.round).setup.date !== undefined;
  }

  get resumable(): Round<State> | undefined {
    return this.isDaily ? undefined : this.history?.resumable(this.loop.round);
  }

  /** Undefined, here and from `answer`, means that the person has left. */
  async deal(notes: string[] = []): Promise<Turn | undefined> {
    const { loop, waiting } = this;
    this.waiting = undefined;
    const ask: Ask = (question, secret) => this.ask([...notes.splice(0), ...question], secret);
    if (waiting) loop.round = waiting;
    else if (!(await loop.deal(ask))) return undefined;
    loop.round = this.history?.caughtUp(loop.round) ?? loop.round;
    return { reply: STARTED, notes };
  }

  async answer(typed: string, putBack: string | undefined): Promise<Turn | undefined> {
    const { loop } = this;
    const { game, screen, closingRemark } = this.setup;
    if (/^\s*resume\s*$/i.test(typed)) return this.resume();
    const meant = interpretLine(game, loop.round.state, typed, putBack);
    if ('draft' in meant) {
      const cost = `A wrong answer ${screen.wrongAnswer}.`;
      const turn = meant.misfit
        ? refusal(`That cannot be it: ${meant.misfit}. Mend it, or send it as it is. ${cost}`)
        : {
            reply: { event: 'skipped' as const, message: `Enter sends this answer. ${cost}` },
            notes: meant.suggestion ? [meant.suggestion] : [],
          };
      return { ...turn, draft: meant.draft };
    }
    const [before, wasPlaying] = [loop.round, loop.playing];
    // A daily game whose answer has been shown must not be open to play again.
    if (meant.move === 'NEW' && wasPlaying && this.hasMoreGames && before.setup.date) loop.play('giveup');
    const reply = loop.play(meant.move, this.hasMoreGames);
    if (reply === 'quit') return undefined;
    if (meant.misfit) return refusal(`That is no move, and as an answer ${meant.misfit}.`);
    const closed = wasPlaying && (reply === 'new' || !loop.playing);
    if (closed) {
      this.results.push(game.status(loop.round.state));
      this.history?.record(loop.round, 'passed');
    }
    if (reply === 'new') return this.deal(closed ? [`You passed over ${answerOf(game, before)}.`] : []);
    return { reply, notes: closed && closingRemark ? [await closingRemark(before.setup.first)] : [] };
  }

  /** Ends the loop. Returns whether a game left midway was kept for another day. */
  leave(): boolean {
    const { loop, history } = this;
    if (!loop.round) return false;
    loop.stop();
    return loop.playing && Boolean(history?.record(loop.round, 'left'));
  }

  private resume(): Turn {
    const { loop, resumable } = this;
    if (!resumable) return refusal('There is no game to go back to.');
    const isResumed = ({ setup }: Round<State>): boolean => sameDeal(resumable.setup.deal, setup.deal);
    const own = this.waiting ?? (loop.playing ? loop.round : undefined);
    if (loop.playing && !isResumed(loop.round)) this.history?.record(loop.round, 'left');
    // Going back to the run's own game keeps its place in a selection.
    loop.round = own && isResumed(own) ? { ...resumable, setup: own.setup } : resumable;
    this.waiting = own && isResumed(own) ? undefined : own;
    return { reply: { event: 'start', message: 'Back where you left off.' }, notes: [] };
  }
}

function refusal(message: string): Turn {
  return { reply: { event: 'rejected', reason: 'unknown-move', message }, notes: [] };
}
