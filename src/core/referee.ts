import { accept, type Board, type Game, reject, type Step } from './game.ts';
import { LONGEST_LINE, normalise } from './rules.ts';
import { grouped } from './wording.ts';

const SHARED_MOVES = {
  giveup: 'show the answer, for a loss',
  new: 'start another game',
  help: 'list these moves',
  quit: 'stop playing',
};

/** What one line of input does, in either game. Dealing a game and stopping are left to the caller. */
export function respond<State>(game: Game<State, Board>, state: State, line: string): Step<State> | 'new' | 'quit' {
  if (line.length > LONGEST_LINE) {
    return reject(
      state,
      'line-too-long',
      `That line is over ${grouped(LONGEST_LINE)} characters. Send one move a line.`,
    );
  }
  const move = normalise(line.replace(/\s/g, ' '));
  if (move === '' || move.startsWith('#')) return accept(state, 'skipped', '');
  if (move === 'NEW') return 'new';
  if (move === 'QUIT') return 'quit';
  if (move === 'HELP') {
    return { state, reply: { event: 'help', message: '', moves: { ...game.moves, ...SHARED_MOVES } } };
  }
  if (game.status(state) !== 'playing') return reject(state, 'game-over', 'This game is over. Type new or quit.');
  if (move === 'GIVEUP') return accept(game.giveUp(state), 'giveup', 'You gave up.');
  if (move === 'SOLVE') return reject(state, 'missing-answer', 'Put your answer on the same line: solve ANSWER.');
  if (move.startsWith('SOLVE ')) return game.solve(state, move.slice('SOLVE '.length).replaceAll(' ', ''));
  return game.step(state, move);
}
