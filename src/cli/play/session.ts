import { sameDeal } from '../../core/history/saved-games.ts';
import { type Board, type Reply, STARTED, type Status } from '../../core/play/game.ts';
import type { Ask, GameLoop } from '../../core/play/game-loop.ts';
import { answerOf, type Round } from '../../core/play/round.ts';
import { interpretLine } from '../../core/play/typed-input.ts';
import type { GameHistory } from './game-history.ts';
import type { GameSetup } from './play-games.ts';

/** The result of one typed line. `draft` is text to put at the next prompt, for the player to confirm or correct. */
export interface Turn {
  reply: Reply;
  notes: string[];
  draft?: string;
}

/** The game loop as a person uses it. It accepts informal input, saves games in the history, and can resume one. */
export class Session<State, View extends Board> {
  /** The last status of each game so far. */
  readonly results: Status[] = [];
  /** The round that `resume` interrupted. `new` goes back to it. */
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

  /** True if the command asked for a daily game. It is false if another command has only resumed one. */
  get isDaily(): boolean {
    return this.loop.dealer.games === 1 && (this.waiting ?? this.loop.round).setup.date !== undefined;
  }

  get resumable(): Round<State> | undefined {
    return this.isDaily ? undefined : this.history?.resumable(this.loop.round);
  }

  /** Starts the next round. This and `answer` return undefined if the person has quit. */
  async deal(notes: string[] = []): Promise<Turn | undefined> {
    const { loop, waiting } = this;
    this.waiting = undefined;
    const ask: Ask = (question, secret) => this.ask([...notes.splice(0), ...question], secret);
    if (waiting) loop.round = waiting;
    else if (!(await loop.deal(ask))) return undefined;
    loop.round = this.history?.withDailyProgress(loop.round) ?? loop.round;
    return { reply: STARTED, notes };
  }

  async answer(typed: string, putBack: string | undefined): Promise<Turn | undefined> {
    const { loop } = this;
    const { game, screen, closingRemark } = this.setup;
    if (/^\s*resume\s*$/i.test(typed)) return this.resume();
    const meant = interpretLine(game, loop.round.state, typed, putBack);
    if ('draft' in meant) {
      const cost = `A wrong answer ${screen.wrongAnswer}.`;
      const turn = meant.mismatch
        ? refusal(`That cannot be it: ${meant.mismatch}. Mend it, or send it as it is. ${cost}`)
        : {
            reply: { event: 'skipped' as const, message: `Enter sends this answer. ${cost}` },
            notes: meant.suggestion ? [meant.suggestion] : [],
          };
      return { ...turn, draft: meant.draft };
    }
    const [before, wasPlaying] = [loop.round, loop.playing];
    // `new` shows the answer, so a daily game is given up first. Otherwise it could be played again and won.
    if (meant.move === 'NEW' && wasPlaying && this.hasMoreGames && before.setup.date) loop.play('giveup');
    const reply = loop.play(meant.move, this.hasMoreGames);
    if (reply === 'quit') return undefined;
    if (meant.mismatch) return refusal(`That is no move, and as an answer ${meant.mismatch}.`);
    const closed = wasPlaying && (reply === 'new' || !loop.playing);
    if (closed) {
      this.results.push(game.status(loop.round.state));
      this.history?.record(loop.round, 'passed');
    }
    if (reply === 'new') return this.deal(closed ? [`You passed over ${answerOf(game, before)}.`] : []);
    return { reply, notes: closed && closingRemark ? [await closingRemark(before.setup.first)] : [] };
  }

  /** Ends the session. Returns true if an unfinished game was saved. */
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
    const dealt = this.waiting ?? (loop.playing ? loop.round : undefined);
    if (loop.playing && !isResumed(loop.round)) this.history?.record(loop.round, 'left');
    // If the resumed game is the one that this command dealt, it keeps its position in the selection.
    loop.round = dealt && isResumed(dealt) ? { ...resumable, setup: dealt.setup } : resumable;
    this.waiting = dealt && isResumed(dealt) ? undefined : dealt;
    return { reply: { event: 'start', message: 'Back where you left off.' }, notes: [] };
  }
}

function refusal(message: string): Turn {
  return { reply: { event: 'rejected', reason: 'unknown-move', message }, notes: [] };
}
