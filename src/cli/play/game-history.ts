import { CannotRun } from '../../core/errors.ts';
import {
  dailyProgress,
  findLeftGames,
  gameResult,
  gamesOf,
  HISTORY_VERSION,
  type SavedGame,
  sameDeal,
} from '../../core/history/saved-games.ts';
import { type Round, startRound } from '../../core/play/round.ts';
import { appendJsonLine } from '../../tools/files/json-lines.ts';
import { historyPath, readHistory } from '../../tools/history.ts';
import { chosenPlayer, type GameOptions, saves, today } from '../args/game-options.ts';
import { printWarning } from '../io/output.ts';
import type { GameSetup } from './game-setup.ts';

/** One player's lines of the history. If the file cannot be used, it warns once and play goes on. */
export class PlayerHistory {
  readonly player: string;
  readonly saving: boolean;
  /** Why the file could not be used, the first time that it could not. */
  problem: string | undefined;
  /** The lines that were read as play started, and those added since. */
  lines: SavedGame[] = [];

  constructor(options: GameOptions) {
    this.player = chosenPlayer(options);
    this.saving = saves(options);
  }

  /** Returns true if the line was written to the file. */
  add(entry: Omit<SavedGame, 'version' | 'on'>): boolean {
    const line = { version: HISTORY_VERSION, on: today(), ...entry, player: this.player || undefined } as const;
    this.lines.push(line);
    return this.saving && this.tryFile(() => appendJsonLine(historyPath(), line));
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

/** Saves and resumes one player's games of one kind. */
export class GameHistory {
  /** The games that were left midway, in the order in which `resume` reaches them. */
  private left: Pick<SavedGame, 'deal' | 'moves' | 'daily' | 'practice' | 'list'>[];

  constructor(
    private readonly setup: GameSetup,
    readonly file: PlayerHistory,
  ) {
    file.tryFile(() => {
      file.lines = gamesOf(readHistory().games, file.player).filter(({ game }) => game === setup.game.name);
    });
    this.left = file.saving ? findLeftGames(file.lines) : [];
  }

  /** Adds a round to the history. Returns true if it was written to the file. */
  record(round: Round, unfinished: 'left' | 'passed'): boolean {
    if (!this.file.saving || round.moves.length === 0) return false;
    const { game } = this.setup;
    const { date: daily, origin, deal } = round.setup;
    const played = gameResult(game, round, unfinished);
    const line = { game: game.name, daily, practice: origin?.kind, list: origin?.list, deal, ...played };
    // A game that `resume` leaves goes to the back, so that `resume` reaches every other game before it returns.
    this.left = this.left.filter((one) => !sameDeal(one.deal, deal));
    if (line.outcome === 'left') this.left.push(line);
    return this.file.add(line);
  }

  /** Finds the game that `resume` would go back to from the current round. It passes over damaged lines. */
  findResumable(current: Round | undefined): Round | undefined {
    const { game, restart } = this.setup;
    for (const { deal, moves, daily, practice: kind, list } of this.left) {
      const isCurrent = current && current.moves.length > 0 && sameDeal(deal, current.setup.deal);
      const first = isCurrent ? undefined : restart(deal);
      const round =
        first !== undefined &&
        startRound(game, { deal, first, date: daily, origin: kind ? { kind, list } : undefined }, moves);
      if (round && game.status(round.state) === 'playing') return round;
    }
    return undefined;
  }

  /** Plays the saved moves of a daily game again. Any other round is returned as it is. */
  withDailyProgress(round: Round): Round {
    const { setup } = round;
    const saved = setup.date === undefined ? undefined : dailyProgress(this.file.lines, setup.date);
    return saved ? startRound(this.setup.game, setup, saved.moves) : round;
  }
}
