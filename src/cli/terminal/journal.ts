import { CannotRun } from '../../core/errors.ts';
import type { Board } from '../../core/game.ts';
import { dailyProgress, lastLeft, type SavedGame, sameDeal, savedGame } from '../../core/history.ts';
import { type Match, startMatch } from '../../core/match.ts';
import { type Stats, statsOf } from '../../core/stats.ts';
import { appendToHistory, historyPath, readHistory } from '../../tools/history.ts';
import { today } from '../loop/game-options.ts';
import type { Setup } from '../loop/setup.ts';
import { printWarning } from '../output.ts';

/** One game's part of the history, for the length of a run. Trouble with the file costs one warning and no more. */
export class Journal<State> {
  private games: SavedGame[] = [];
  private warned = false;

  constructor(
    private readonly setup: Setup<State, Board>,
    readonly saving: boolean,
  ) {
    this.attempt(() => {
      this.games = readHistory(historyPath()).games.filter(({ game }) => game === setup.game.name);
    });
  }

  get stats(): Stats {
    return statsOf(this.games, today());
  }

  /** Returns whether it is on the disk. */
  record(match: Match<State>, unfinished: 'left' | 'passed'): boolean {
    if (!this.saving || match.moves.length === 0) return false;
    const game = savedGame(this.setup.game, match, today(), unfinished);
    this.games.push(game);
    return this.attempt(() => appendToHistory(historyPath(), game));
  }

  /** The game that `resume` would go back to from this one. */
  resumable(current: Match<State>): Match<State> | undefined {
    const left = this.saving ? lastLeft(this.games) : undefined;
    const inHand = left && sameDeal(left.deal, current.dealt.deal) && current.moves.length > 0;
    const first = left && !inHand && this.setup.restart(left.deal);
    if (!left || !first) return undefined;
    const match = startMatch(this.setup.game, { deal: left.deal, first, date: left.daily }, left.moves);
    return this.setup.game.status(match.state) === 'playing' ? match : undefined;
  }

  /** A daily game as far as it has been played. */
  caughtUp(match: Match<State>): Match<State> {
    const { dealt } = match;
    const saved = dealt.date === undefined ? undefined : dailyProgress(this.games, dealt.date);
    return saved ? startMatch(this.setup.game, dealt, saved.moves) : match;
  }

  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
      if (!this.warned) printWarning(`${error.message} (play goes on, but the history is not kept)`);
      this.warned = true;
      return false;
    }
  }
}
