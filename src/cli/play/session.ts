import { sameDeal } from '../../core/history/saved-games.ts';
import { type Reply, STARTED, type Status } from '../../core/play/game.ts';
import type { Ask, GameLoop } from '../../core/play/game-loop.ts';
import { answerOf, type Round } from '../../core/play/round.ts';
import { interpretLine } from '../../core/play/typed-input.ts';
import type { GameHistory } from './game-history.ts';
import type { GameSetup } from './game-setup.ts';

/** The result of one typed line. `draft` is text to put at the next prompt, for the player to confirm or correct. */
export interface Turn {
  reply: Reply;
  notes: string[];
  draft?: string;
  /** Replaces the sentence that says what can be typed now. */
  offer?: string;
}

/** The game loop as a person uses it. It accepts informal input, saves games in the history, and can resume them. */
export class Session {
  /** The last status of each game so far. */
  readonly results: Status[] = [];
  /** The round that `resume` interrupted. `new` goes back to it. */
  private waiting: Round | undefined;

  /** With `onlyResumes`, the session deals nothing new: it plays the games that were left midway. */
  constructor(
    readonly loop: GameLoop,
    readonly setup: GameSetup,
    readonly history?: GameHistory,
    readonly onlyResumes = false,
  ) {}

  get hasMoreGames(): boolean {
    return this.waiting !== undefined || (this.onlyResumes ? this.resumable !== undefined : this.loop.hasMoreGames);
  }

  /** The game that `resume` would go back to. A command that asked for a daily game plays no other. */
  get resumable(): Round | undefined {
    const { dealer, round } = this.loop;
    const isDaily = dealer.games === 1 && (this.waiting ?? round)?.setup.date !== undefined;
    return isDaily ? undefined : this.history?.findResumable(round);
  }

  /** Starts the next round. This and `answer` return undefined if the person has quit. */
  async deal(notes: string[] = [], ask?: Ask): Promise<Turn | undefined> {
    const { loop } = this;
    const next = this.waiting ?? (this.onlyResumes ? this.resumable : undefined);
    this.waiting = undefined;
    const askWithNotes: Ask = async (question, secret) => ask?.([...question, ...notes.splice(0)], secret);
    if (next) loop.round = next;
    else if (!(await loop.deal(askWithNotes))) return undefined;
    loop.round = this.history?.withDailyProgress(loop.round) ?? loop.round;
    return { reply: STARTED, notes };
  }

  /** Plays one typed line. `putBack` is the draft that was at the prompt, if there was one. */
  async answer(typed: string, putBack: string | undefined, ask?: Ask): Promise<Turn | undefined> {
    const { loop, hasMoreGames } = this;
    const { game, closingRemark } = this.setup;
    if (/^\s*resume\s*$/i.test(typed)) return this.resume();
    const meant = interpretLine(game, loop.round.state, typed, putBack);
    if ('draft' in meant) return this.offerDraft(meant);

    const [before, wasPlaying] = [loop.round, loop.playing];
    const forfeits = meant.move === 'NEW' && wasPlaying && hasMoreGames && this.skippingLoses();
    if (forfeits) loop.play('giveup');
    const reply = loop.play(meant.move, hasMoreGames);
    if (reply === 'quit') return undefined;
    if (meant.refusal) return refusal(meant.refusal);
    const hasEnded = wasPlaying && (reply === 'new' || !loop.playing);
    if (hasEnded) {
      this.results.push(game.status(loop.round.state));
      this.history?.record(loop.round, 'passed');
    }
    if (reply === 'new') {
      const skipped = `You passed over ${answerOf(game, before)}.${forfeits ? ' That counts as a loss.' : ''}`;
      return this.deal(hasEnded ? [skipped] : [], ask);
    }
    // The referee's message goes on to say what to type, but at a terminal the prompt already says that.
    if (reply.event === 'rejected' && reply.reason === 'game-over') return refusal('This game is over.');
    const remark = hasEnded && (await closingRemark?.(loop.round));
    return { reply, notes: remark ? [remark] : [] };
  }

  /** Ends the session. Returns true if an unfinished game was saved. */
  leave(): boolean {
    const { loop, history } = this;
    if (!loop.round) return false;
    loop.stop();
    return loop.playing && Boolean(history?.record(loop.round, 'left'));
  }

  /** Tells whether `new` would lose the current game. It shows the answer, so a daily game must not stay open. */
  private skippingLoses(): boolean {
    const { round, board } = this.loop;
    return round.setup.date !== undefined || (Boolean(this.setup.skipAfterMissLoses) && board.misses > 0);
  }

  private offerDraft({ draft, mismatch, suggestion }: { draft: string; mismatch?: string; suggestion?: string }): Turn {
    const cost = `A wrong answer ${this.setup.screen.wrongAnswer}.`;
    if (mismatch)
      return { ...refusal(`That cannot be it: ${mismatch}. Correct it, or send it as it is. ${cost}`), draft };
    const reply: Reply = { event: 'skipped', message: `Enter sends this answer. ${cost}` };
    return { reply, notes: suggestion ? [suggestion] : [], draft };
  }

  private resume(): Turn {
    const { loop, resumable } = this;
    if (!resumable) return refusal('There is no game to go back to.');
    const isResumed = ({ setup }: Round): boolean => sameDeal(resumable.setup.deal, setup.deal);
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
