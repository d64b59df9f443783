import type { GameName, MoveEvent, ProtocolBoard, Reason } from './protocol.ts';

export type Board = ProtocolBoard;
export type Status = Board['status'];
export type Moves = Readonly<Record<string, string>>;

/** The rules of one game, as pure functions. `step` and `solve` are called only until the game ends, with text in capitals. */
export interface Game<State = unknown, View extends Board = Board> {
  name: GameName;
  /** The game's own moves and what each does, for `help`. The text must not contain a word that could be an answer. */
  moves: Moves;
  /** The function that puts a guess in capitals, if this game's language has its own: in Turkish, i becomes İ. */
  capitalsFor?(state: State): ((text: string) => string) | undefined;
  step(state: State, move: string): Step<State>;
  solve(state: State, answer: string): Step<State>;
  giveUp(state: State): State;
  status(state: State): Status;
  /** Makes the board, which holds only what the player may see. */
  view(state: State): View;
  /** At a terminal, this fills in a part that the player left out, such as the row of a hint. */
  complete?(state: State, move: string): string;
  /** At a terminal, this says why the board already shows that a guess is wrong. Such a guess is put back once. */
  findMismatch?(state: State, move: string): string | undefined;
}

/** The result of a move. If the move changed nothing, `state` is the same object as before. */
export interface Step<State> {
  state: State;
  reply: Reply;
}

type Accepted = MoveEvent | 'start' | 'skipped';

/** `about` is the letter or the row that the move concerned. */
export type Reply = { message: string; about?: string | number } & (
  | { event: Accepted }
  | { event: 'help'; moves: Moves }
  | { event: 'rejected'; reason: Reason; detail?: RejectionDetail }
);

/** Marks a message that a terminal must keep: it suggests what was meant, or says that a letter such as CH is two guesses. */
export type RejectionDetail = 'suggestion' | 'two-guesses';

export const STARTED: Reply = { event: 'start', message: '' };

export function accept<State>(state: State, event: Accepted, message: string, about?: string | number): Step<State> {
  return { state, reply: { event, message, about } };
}

export function reject<State>(state: State, reason: Reason, message: string, detail?: RejectionDetail): Step<State> {
  return { state, reply: { event: 'rejected', reason, message, detail } };
}
