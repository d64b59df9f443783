import { LONGEST_LINE, normalise } from '../rules.ts';
import { closeMatch, formatNumber } from '../text/wording.ts';
import { accept, type Game, type Moves, reject, type Step } from './game.ts';

const SHARED_MOVES = {
  giveup: 'show the answer, for a loss',
  new: 'start another game',
  board: 'show where you stand',
  help: 'list these moves',
  quit: 'stop playing',
};

/**
 * Plays one line of input in any game. It handles the moves that all games share, and passes the others to the game.
 * For 'new' and 'quit', the caller must deal the next game or stop.
 */
export function respond<State>(
  game: Game<State>,
  state: State,
  line: string,
  hasMoreGames: boolean,
): Step<State> | 'new' | 'quit' {
  if (line.length > LONGEST_LINE) {
    const message = `That line is over ${formatNumber(LONGEST_LINE)} characters. Send one move a line.`;
    return reject(state, 'line-too-long', message);
  }
  const move = readMove(game, state, line);
  if (move === '' || move.startsWith('#')) return accept(state, 'skipped', '');
  if (move === 'NEW')
    return hasMoreGames ? 'new' : reject(state, 'no-more-games', 'There are no more games in this run.');
  if (move === 'QUIT') return 'quit';
  if (move === 'BOARD') return accept(state, 'board', '');
  if (move === 'HELP')
    return { state, reply: { event: 'help', message: '', moves: { ...game.moves, ...SHARED_MOVES } } };
  if (game.status(state) !== 'playing') {
    return reject(state, 'game-over', `This game is over. Type ${hasMoreGames ? 'new or quit' : 'quit'}.`);
  }
  if (move === 'GIVEUP') return accept(game.giveUp(state), 'giveup', 'You gave up.');
  if (move === 'SOLVE') return reject(state, 'missing-answer', 'Put your answer on the same line: solve ANSWER.');
  if (move.startsWith('SOLVE ')) return game.solve(state, move.slice('SOLVE '.length));
  return game.step(state, move);
}

/** A line as this game sees it. Like `moveOf`, but a guessed letter or answer gets the capitals of the game's language. */
export function readMove<State>(game: Game<State>, state: State, line: string): string {
  const move = moveOf(line);
  const toCapitals = game.capitalsFor?.(state);
  if (!toCapitals) return move;
  const typed = line.trim().replace(/\s+/g, ' ').normalize();
  if (move.startsWith('SOLVE ')) return `SOLVE ${toCapitals(typed.slice('SOLVE '.length))}`;
  if (typed.length !== 1) return move;
  // Greek capitals drop their accents. An accented letter is no move, so it must keep its accent here.
  const capital = toCapitals(typed);
  return capital.normalize('NFD').length < typed.normalize('NFD').length ? typed : capital;
}

/** A line with single spaces, and with a to z in capitals. */
export function moveOf(line: string): string {
  // Most lines are one small letter, for which this is much faster than `toUpperCase`.
  if (line.length === 1 && line >= 'a' && line <= 'z') return String.fromCharCode(line.charCodeAt(0) - 32);
  return normalise(line.replace(/\s/g, ' '));
}

/** Plays saved moves again, and returns the state that they lead to. */
export function replay<State>(game: Game<State>, first: State, moves: readonly string[]): State {
  return moves.reduce((state, move) => {
    const result = respond(game, state, move, false);
    return typeof result === 'string' ? state : result.state;
  }, first);
}

/** Recognises a mistyped move, such as "hnit", and several letters on one line. Returns advice for either. */
export function explainSlip(move: string, ownMoves: Moves): string | undefined {
  if (/^\p{L}(?:[ ,]+\p{L})+$/u.test(move)) return 'Guess one letter at a time.';
  const names = Object.keys({ ...ownMoves, ...SHARED_MOVES }).flatMap((name) => /^[a-z]+/.exec(name) ?? []);
  const [first = '', ...rest] = move.toLowerCase().split(' ');
  const meant = names.includes(first) ? undefined : closeMatch(first, names);
  // Only `solve` can be followed by words. Without this test, NET WORTH would be taken for `new`.
  const fits = meant === 'solve' || rest.every((word) => /^\d+$/.test(word));
  return meant && fits ? `That is not a move. Did you mean ${meant}?` : undefined;
}
