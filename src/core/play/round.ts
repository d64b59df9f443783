import type { ListUse } from '../history/saved-games.ts';
import type { Game } from './game.ts';
import { replay } from './referee.ts';

/** Where a round stands in a selection, as in "round 2 of 5". The seed is set if the selection is shuffled. */
export interface RoundPosition {
  round: number;
  rounds: number;
  seed?: number;
}

/** How a round begins. */
export interface RoundSetup<State = unknown> {
  /** What the round is made from, such as a phrase and its clue. The history stores this as JSON. */
  deal: object;
  /** The state before the first move. */
  first: State;
  position?: RoundPosition;
  /** The date of a daily game. */
  date?: string;
  /** Where a game comes from, if it does not count towards the streak: "list", "pictures" or "quiz", for example. */
  origin?: { kind: string; list?: ListUse };
}

/** One game, from its first move to its last. `moves` holds only the moves that changed the state, in capitals. */
export interface Round<State = unknown> {
  setup: RoundSetup<State>;
  moves: readonly string[];
  state: State;
}

/** Starts a round, and plays any moves that were saved for it. */
export function startRound(game: Game, setup: RoundSetup, moves: readonly string[] = []): Round {
  return { setup, moves, state: replay(game, setup.first, moves) };
}

export function answerOf(game: Game, { state }: Round): string {
  return game.view(game.giveUp(state)).answer as string;
}
