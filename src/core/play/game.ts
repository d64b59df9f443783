import type { GameName, MoveEvent, ProtocolBoard, Reason } from './protocol.ts';

export type Board = ProtocolBoard;
export type Status = Board['status'];
export type Moves = Readonly<Record<string, string>>;

/** A game is a table of pure functions. They are called only while it is being played, with normalised text. */
export interface Game<State, View extends Board = Board> {
  name: GameName;
  /** Its own moves and what each does, for `help`. No example may be anyone's answer. */
  moves: Moves;
  step(state: State, move: string): Step<State>;
  solve(state: State, answer: string): Step<State>;
  giveUp(state: State): State;
  status(state: State): Status;
  view(state: State): View;
}

/** A move that changes nothing gives back the very same state. */
export interface Step<State> {
  state: State;
  reply: Reply;
}

type Accepted = MoveEvent | 'start' | 'skipped';

/** `about` is the letter or the row that the move concerned. */
export type Reply = { message: string; about?: string | number } & (
  | { event: Accepted }
  | { event: 'help'; moves: Moves }
  | { event: 'rejected'; reason: Reason }
);

export const STARTED: Reply = { event: 'start', message: '' };

export function accept<State>(state: State, event: Accepted, message: string, about?: string | number): Step<State> {
  return { state, reply: { event, message, about } };
}

export function reject<State>(state: State, reason: Reason, message: string): Step<State> {
  return { state, reply: { event: 'rejected', reason, message } };
}
