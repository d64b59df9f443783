import { forgive } from '../../core/forgive.ts';
import { type Board, type Reply, STARTED, type Status } from '../../core/game.ts';
import { sameDeal } from '../../core/history.ts';
import { answerOf, type Match } from '../../core/match.ts';
import type { Run } from '../loop/run.ts';
import type { Ask } from '../loop/setup.ts';
import type { Journal } from './journal.ts';

/** What a typed line led to. */
export interface Turn {
  reply: Reply;
  notes: string[];
  draft?: string;
}

/** A run as a person plays it: lines are forgiven, games are kept in the history, and one can be resumed. */
export class Sitting<State, View extends Board> {
  /** How each game so far was left. */
  readonly results: Status[] = [];
  /** The run's own game, which `new` comes back to after a resumed one. */
  private waiting: Match<State> | undefined;

  constructor(
    readonly run: Run<State, View>,
    readonly journal: Journal<State> | undefined,
    private readonly ask: Ask,
  ) {}

  get more(): boolean {
    return this.run.more || this.waiting !== undefined;
  }

  /** Whether the run is a daily game's, which is then its only one. Any other run can resume a daily game too. */
  get isDaily(): boolean {
    return this.run.setup.games === 1 && (this.waiting ?? this.run.match).dealt.date !== undefined;
  }

  get resumable(): Match<State> | undefined {
    return this.isDaily ? undefined : this.journal?.resumable(this.run.match);
  }

  /** Undefined, here and from `answer`, means that the person has left. */
  async deal(notes: string[] = []): Promise<Turn | undefined> {
    const { run, waiting } = this;
    this.waiting = undefined;
    const ask: Ask = (question, secret) => this.ask([...notes.splice(0), ...question], secret);
    if (waiting) run.match = waiting;
    else if (!(await run.deal(ask))) return undefined;
    run.match = this.journal?.caughtUp(run.match) ?? run.match;
    return { reply: STARTED, notes };
  }

  async answer(typed: string, putBack: string | undefined): Promise<Turn | undefined> {
    const { run } = this;
    const { game, screen, afterword } = run.setup;
    if (/^\s*resume\s*$/i.test(typed)) return this.resume();
    const meant = forgive(game, run.match.state, typed, putBack);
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
    const [before, wasPlaying] = [run.match, run.playing];
    // A daily game whose answer has been shown must not be open to play again.
    if (meant.move === 'NEW' && wasPlaying && this.more && before.dealt.date) run.play('giveup');
    const reply = run.play(meant.move, this.more);
    if (reply === 'quit') return undefined;
    if (meant.misfit) return refusal(`That is no move, and as an answer ${meant.misfit}.`);
    const closed = wasPlaying && (reply === 'new' || !run.playing);
    if (closed) {
      this.results.push(game.status(run.match.state));
      this.journal?.record(run.match, 'passed');
    }
    if (reply === 'new') return this.deal(closed ? [`You passed over ${answerOf(game, before)}.`] : []);
    return { reply, notes: closed && afterword ? [await afterword(before.dealt.first)] : [] };
  }

  /** Ends the run. Returns whether a game left midway was kept for another day. */
  leave(): boolean {
    const { run, journal } = this;
    if (!run.match) return false;
    run.stop();
    return run.playing && Boolean(journal?.record(run.match, 'left'));
  }

  private resume(): Turn {
    const { run, resumable } = this;
    if (!resumable) return refusal('There is no game to go back to.');
    const isResumed = ({ dealt }: Match<State>): boolean => sameDeal(resumable.dealt.deal, dealt.deal);
    const own = this.waiting ?? (run.playing ? run.match : undefined);
    if (run.playing && !isResumed(run.match)) this.journal?.record(run.match, 'left');
    // Going back to the run's own game keeps its place in a selection.
    run.match = own && isResumed(own) ? { ...resumable, dealt: own.dealt } : resumable;
    this.waiting = own && isResumed(own) ? undefined : own;
    return { reply: { event: 'start', message: 'Back where you left off.' }, notes: [] };
  }
}

function refusal(message: string): Turn {
  return { reply: { event: 'rejected', reason: 'unknown-move', message }, notes: [] };
}
