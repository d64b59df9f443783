import { CannotRun } from '../../core/errors.ts';
import { dailyProgress, lastLeft, type SavedGame, sameDeal, savedGame } from '../../core/history/saved-games.ts';
import { type Stats, statsOf } from '../../core/history/stats.ts';
import type { Board } from '../../core/play/game.ts';
import { type Round, startRound } from '../../core/play/round.ts';
import { appendToHistory, historyPath, readHistory } from '../../tools/history.ts';
import { today } from '../args/game-options.ts';
import { printWarning } from '../io/output.ts';
import type { GameSetup } from './play-games.ts';

/** One game's part of the history, for the length of a loop. Trouble with the file costs one warning and no more. */
export class GameHistory<State> {
  private games: SavedGame[] = [];
  private warned = false;

  constructor(
    private readonly setup: GameSetup<State, Board>,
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
  record(round: Round<State>, unfinished: 'left' | 'passed'): boolean {
    if (!this.saving || round.moves.length === 0) return false;
    const game = savedGame(this.setup.game, round, today(), unfinished);
    this.games.push(game);
    return this.attempt(() => appendToHistory(historyPath(), game));
  }

  /** The game that `resume` would go back to from this one. */
  resumable(current: Round<State>): Round<State> | undefined {
    const left = this.saving ? lastLeft(this.games) : undefined;
    const inHand = left && sameDeal(left.deal, current.setup.deal) && current.moves.length > 0;
    const first = left && !inHand && this.setup.restart(left.deal);
    if (!left || !first) return undefined;
    const round = startRound(this.setup.game, { deal: left.deal, first, date: left.daily }, left.moves);
    return this.setup.game.status(round.state) === 'playing' ? round : undefined;
  }

  /** A daily game as far as it has been played. */
  caughtUp(round: Round<State>): Round<State> {
    const { setup } = round;
    const saved = setup.date === undefined ? undefined : dailyProgress(this.games, setup.date);
    return saved ? startRound(this.setup.game, setup, saved.moves) : round;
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
