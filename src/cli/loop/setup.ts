import type { Board, Game, Status } from '../../core/game.ts';
import type { Dealt } from '../../core/match.ts';
import type { Screen } from '../screens/screen.ts';

/** Puts a question to the person at a terminal. No answer means that they have left. */
export type Ask = (question: string[], secret: boolean) => Promise<string | undefined>;

/** Where a run's games come from. */
export interface Dealer<State> {
  /** How many there are, which may be Infinity. */
  games: number;
  /** Games count from 1. Only a dealer that asks, at a terminal, can come back with none. */
  deal(number: number, ask?: Ask): Promise<Dealt<State> | undefined> | Dealt<State>;
  /** Set if a player chose the answer, which keeps the games out of the history. */
  ownAnswer?: boolean;
  /** Stands in for the usual running score. It is given how each game so far was left. */
  score?(results: Status[]): string;
}

/** All that a command hands to the loop. */
export interface Setup<State, View extends Board> extends Dealer<State> {
  game: Game<State, View>;
  screen: Screen<View>;
  /** Makes a game again from what the history kept of its deal, unless that is damaged. */
  restart(deal: unknown): State | undefined;
  /** Plays in place of stdin. */
  player?(board: View): string;
  /** A remark on a game that has ended at a terminal. */
  afterword?(first: State): Promise<string>;
}
