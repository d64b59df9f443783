export type Status = 'playing' | 'won' | 'lost';

/** What a player may see. Text and JSON are both drawn from it, so it holds the answer only once the game has ended. */
export interface Board {
  status: Status;
  answer?: string;
}

/** A game is a table of pure functions. They are called only while it is being played, with normalised text. */
export interface Game<State, View extends Board> {
  name: string;
  /** Its own moves and what each does, for `help`. No example may be anyone's answer. */
  moves: Readonly<Record<string, string>>;
  step(state: State, move: string): Step<State>;
  /** The answer comes without spaces, which never count against a player. */
  solve(state: State, answer: string): Step<State>;
  giveUp(state: State): State;
  status(state: State): Status;
  view(state: State): View;
}

export interface Step<State> {
  state: State;
  reply: Reply;
}

export type Reason =
  | 'unknown-move'
  | 'missing-answer'
  | 'game-over'
  | 'no-more-games'
  | 'line-too-long'
  | 'unknown-row'
  | 'unknown-country';

type PlainEvent = 'start' | 'hit' | 'miss' | 'repeat' | 'giveup' | 'hint' | 'skipped';

export type Reply = { message: string } & (
  | { event: PlainEvent }
  | { event: 'flag'; row: number }
  | { event: 'help'; moves: Readonly<Record<string, string>> }
  | { event: 'rejected'; reason: Reason }
);

export function accept<State>(state: State, event: PlainEvent, message: string): Step<State> {
  return { state, reply: { event, message } };
}

export function reject<State>(state: State, reason: Reason, message: string): Step<State> {
  return { state, reply: { event: 'rejected', reason, message } };
}

/** A puzzle or a country's name, with an underscore for each letter that is not known. */
export function cover(text: string, known = ''): string {
  let mask = '';
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    mask += character === ' ' || character === '-' || known.includes(character) ? character : '_';
  }
  return mask;
}
