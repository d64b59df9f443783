import { CannotRun } from '../../core/errors.ts';
import { dailyProgress, findLastLeft, type SavedGame, sameDeal, toSavedGame } from '../../core/history/saved-games.ts';
import { type Stats, statsOf } from '../../core/history/stats.ts';
import type { Board } from '../../core/play/game.ts';
import { type Round, startRound } from '../../core/play/round.ts';
import { appendToHistory, historyPath, readHistory } from '../../tools/history.ts';
import { today } from '../args/game-options.ts';
import { printWarning } from '../io/output.ts';
import type { GameSetup } from './play-games.ts';

/** The saved games of one kind, read once when play starts. If the file cannot be used, it warns once and play goes on. */
export class GameHistory<State> {
  private games: SavedGame[] = [];
  private warned = false;

  constructor(
    private readonly setup: GameSetup<State, Board>,
    readonly saving: boolean,
  ) {
    this.tryFile(() => {
      this.games = readHistory(historyPath()).games.filter(({ game }) => game === setup.game.name);
    });
  }

  get stats(): Stats {
    return statsOf(this.games, today());
  }

  /** Adds a round to the history. Returns true if it was written to the file. */
  record(round: Round<State>, unfinished: 'left' | 'passed'): boolean {
    if (!this.saving || round.moves.length === 0) return false;
    const game = toSavedGame(this.setup.game, round, today(), unfinished);
    this.games.push(game);
    return this.tryFile(() => appendToHistory(historyPath(), game));
  }

  /** Finds the game that `resume` would go back to from the current round. */
  resumable(current: Round<State>): Round<State> | undefined {
    const left = this.saving ? findLastLeft(this.games) : undefined;
    const isCurrent = left && sameDeal(left.deal, current.setup.deal) && current.moves.length > 0;
    const first = left && !isCurrent && this.setup.restart(left.deal);
    if (!left || !first) return undefined;
    const round = startRound(this.setup.game, { deal: left.deal, first, date: left.daily }, left.moves);
    return this.setup.game.status(round.state) === 'playing' ? round : undefined;
  }

  /** Plays the saved moves of a daily game again. Any other round is returned as it is. */
  withDailyProgress(round: Round<State>): Round<State> {
    const { setup } = round;
    const saved = setup.date === undefined ? undefined : dailyProgress(this.games, setup.date);
    return saved ? startRound(this.setup.game, setup, saved.moves) : round;
  }

  private tryFile(work: () => void): boolean {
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
