import { shareText } from './daily.ts';
import type { Round } from './events.ts';
import type { Board, Game, Reply } from './game.ts';
import { replay, respond } from './referee.ts';

/** A game as it is handed out. */
export interface Dealt<State> {
  /** What the game was made from, as JSON that the history can keep. */
  deal: object;
  first: State;
  round?: Round;
  /** Set for a daily game. */
  date?: string;
}

/** A game under way, with the moves that changed it. */
export interface Match<State> {
  dealt: Dealt<State>;
  moves: readonly string[];
  state: State;
}

export function startMatch<State>(game: Game<State>, dealt: Dealt<State>, moves: readonly string[] = []): Match<State> {
  return { dealt, moves, state: replay(game, dealt.first, moves) };
}

/** The referee's ruling on a line, with the match as it then stands. */
export function playLine<State>(
  game: Game<State>,
  match: Match<State>,
  line: string,
  more: boolean,
): { match: Match<State>; reply: Reply } | 'new' | 'quit' {
  const ruling = respond(game, match.state, line, more);
  if (typeof ruling === 'string') return ruling;
  const { state, reply } = ruling;
  if (state === match.state) return { match, reply };
  return { match: { dealt: match.dealt, moves: [...match.moves, line], state }, reply };
}

export function boardOf<State, View extends Board>(
  game: Game<State, View>,
  { dealt, moves, state }: Match<State>,
): View {
  const board = game.view(state);
  const { date, first } = dealt;
  if (date === undefined) return board;
  return { ...board, date, ...(board.status !== 'playing' && { share: shareText(game, date, first, moves) }) };
}

export function answerOf<State>(game: Game<State>, { state }: Match<State>): string {
  return game.view(game.giveUp(state)).answer as string;
}
