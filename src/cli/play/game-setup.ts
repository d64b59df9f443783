import type { Board, Game } from '../../core/play/game.ts';
import type { Dealer } from '../../core/play/game-loop.ts';
import type { Round } from '../../core/play/round.ts';
import type { Screen } from '../screens/screen.ts';

/** Everything that a command must provide to have its game played. */
export type GameSetup = Dealer & GameParts;

/** What a game is played with, whatever it deals. */
export interface GameParts<State = unknown, View extends Board = Board> {
  game: Game<State, View>;
  screen: Screen<View>;
  /** Builds a game's first state from a deal in the history. Returns undefined if the deal is damaged. */
  restart(deal: unknown): State | undefined;
  /** True if each key is a move, with no Enter. */
  byKeys?: boolean;
  /** True if `new` at a terminal loses a game that already has a miss. */
  skipAfterMissLoses?: boolean;
  /** Returns a heading to show at a terminal in place of the puzzle's title. */
  heading?(): string;
  /** Chooses each move, in place of standard input. */
  player?(board: View): string;
  /** Returns a remark to show when a game ends at a terminal. */
  closingRemark?(round: Round<State>): Promise<string>;
}
