import { CannotRun } from '../../core/errors.ts';
import {
  dailyProgress,
  findLeftGames,
  gamesOf,
  type SavedGame,
  sameDeal,
  toSavedGame,
} from '../../core/history/saved-games.ts';
import { type Stats, statsOf } from '../../core/history/stats.ts';
import type { Board } from '../../core/play/game.ts';
import { type Round, startRound } from '../../core/play/round.ts';
import { appendToHistory, readHistory } from '../../tools/history.ts';
import { today } from '../args/game-options.ts';
import { printWarning } from '../io/output.ts';
import type { GameSetup } from './game-setup.ts';

/** Adds one player's lines to the history. If the file cannot be used, it warns once and play goes on. */
export class HistoryWriter {
  /** Why the history could not be used, the first time that it could not. */
  problem: string | undefined;

  constructor(
    readonly player: string,
    readonly saving: boolean,
  ) {}

  /** Returns true if the line was written to the file. */
  add(line: SavedGame): boolean {
    return this.saving && this.tryFile(() => appendToHistory({ ...line, player: this.player || undefined }));
  }

  tryFile(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof CannotRun)) throw error;
      if (!this.problem) printWarning(`${error.message} (play goes on, but the history is not kept)`);
      this.problem ??= error.message;
      return false;
    }
  }
}

/** One player's saved games of one kind, read once when play starts. */
export class GameHistory<State> {
  private games: SavedGame[] = [];
  /** The games that were left midway, in the order in which `resume` reaches them. */
  private left: SavedGame[] = [];

  constructor(
    private readonly setup: GameSetup<State, Board>,
    readonly writer: HistoryWriter,
  ) {
    writer.tryFile(() => {
      this.games = gamesOf(readHistory().games, writer.player).filter(({ game }) => game === setup.game.name);
      this.left = writer.saving ? findLeftGames(this.games) : [];
    });
  }

  get stats(): Stats {
    return statsOf(this.games, today());
  }

  /** Adds a round to the history. Returns true if it was written to the file. */
  record(round: Round<State>, unfinished: 'left' | 'passed'): boolean {
    if (!this.writer.saving || round.moves.length === 0) return false;
    const game = toSavedGame(this.setup.game, round, today(), unfinished);
    this.games.push(game);
    // A game that `resume` leaves goes to the back, so that `resume` reaches every other game before it returns.
    this.left = this.left.filter(({ deal }) => !sameDeal(deal, game.deal));
    if (game.outcome === 'left') this.left.push(game);
    return this.writer.add(game);
  }

  /** Finds the game that `resume` would go back to from the current round. It passes over damaged lines. */
  findResumable(current: Round<State> | undefined): Round<State> | undefined {
    const { game, restart } = this.setup;
    for (const { deal, moves, daily, practice: kind, list } of this.left) {
      const isCurrent = current && current.moves.length > 0 && sameDeal(deal, current.setup.deal);
      const first = isCurrent ? undefined : restart(deal);
      const round =
        first && startRound(game, { deal, first, date: daily, origin: kind ? { kind, list } : undefined }, moves);
      if (round && game.status(round.state) === 'playing') return round;
    }
    return undefined;
  }

  /** Plays the saved moves of a daily game again. Any other round is returned as it is. */
  withDailyProgress(round: Round<State>): Round<State> {
    const { setup } = round;
    const saved = setup.date === undefined ? undefined : dailyProgress(this.games, setup.date);
    return saved ? startRound(this.setup.game, setup, saved.moves) : round;
  }
}
