import { LONGEST_LINE, normalise } from '../rules.ts';
import { formatNumber } from '../text/wording.ts';
import { accept, type Game, reject, type Step } from './game.ts';

const SHARED_MOVES = {
  giveup: 'show the answer, for a loss',
  new: 'start another game',
  board: 'show where you stand',
  help: 'list these moves',
  quit: 'stop playing',
};

/** Dealing a game and stopping are left to whoever drives the referee. */
export type RefereeResult<State> = Step<State> | 'new' | 'quit';

/** What one line of input does, in either game. `more` is whether there is another game to deal. */
export function respond<State>(game: Game<State>, state: State, line: string, more: boolean): RefereeResult<State> {
  if (line.length > LONGEST_LINE) {
    const message = `That line is over ${formatNumber(LONGEST_LINE)} characters. Send one move a line.`;
    return reject(state, 'line-too-long', message);
  }
  const move = moveOf(line);
  if (move === '' || move.startsWith('#')) return accept(state, 'skipped', '');
  if (move === 'NEW') return more ? 'new' : reject(state, 'no-more-games', 'There are no more games in this run.');
  if (move === 'QUIT') return 'quit';
  if (move === 'BOARD') return accept(state, 'board', '');
  if (move === 'HELP')
    return { state, reply: { event: 'help', message: '', moves: { ...game.moves, ...SHARED_MOVES } } };
  if (game.status(state) !== 'playing') {
    return reject(state, 'game-over', `This game is over. Type ${more ? 'new or quit' : 'quit'}.`);
  }
  if (move === 'GIVEUP') return accept(game.giveUp(state), 'giveup', 'You gave up.');
  if (move === 'SOLVE') return reject(state, 'missing-answer', 'Put your answer on the same line: solve ANSWER.');
  if (move.startsWith('SOLVE ')) return game.solve(state, move.slice('SOLVE '.length));
  return game.step(state, move);
}

/** A line as the games see it: in capitals, with single spaces. */
export function moveOf(line: string): string {
  return line.length === 1 && line >= 'A' && line <= 'z' ? line.toUpperCase() : normalise(line.replace(/\s/g, ' '));
}

/** A saved game is its deal and its moves. */
export function replay<State>(game: Game<State>, first: State, moves: readonly string[]): State {
  return moves.reduce((state, move) => {
    const ruling = respond(game, state, move, false);
    return typeof ruling === 'string' ? state : ruling.state;
  }, first);
}
