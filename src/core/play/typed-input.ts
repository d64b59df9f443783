import { answerKey, baseLetter, cellsOf } from '../text/letters.ts';
import { count } from '../text/wording.ts';
import type { Game } from './game.ts';
import { moveOf, respond } from './referee.ts';

const ANY_TIME = new Map([
  ['?', 'HELP'],
  ['EXIT', 'QUIT'],
  ['GIVE UP', 'GIVEUP'],
]);
const AFTER_A_GAME = new Map([
  ...['', 'Y', 'YES', 'NEXT'].map((word) => [word, 'NEW'] as const),
  ...['N', 'NO', 'Q'].map((word) => [word, 'QUIT'] as const),
]);

/** A move for the referee, or a draft to put back at the prompt. `mismatch` says why the text cannot be the answer. */
export type Interpretation = ({ move: string } | { draft: string; suggestion?: string }) & { mismatch?: string };

/** The help that one game adds for a person who types its moves. Each function is given a move in capitals. */
export interface TypingAids<State> {
  /** Fills in a part that the player left out, such as the row of a hint. Any other move is returned as it is. */
  complete(state: State, move: string): string;
  /** Says why the board already shows that a guess is wrong. Such a guess is put back at the prompt once. */
  findMismatch(state: State, move: string): string | undefined;
}

/** Works out what a person at a terminal means by a line. `putBack` is the draft that was at the prompt, if one was. */
export function interpretLine<State>(game: Game<State>, state: State, typed: string, putBack?: string): Interpretation {
  const said = moveOf(typed);
  const playing = game.status(state) === 'playing';
  const move = ANY_TIME.get(said) ?? (playing ? withPlainLetter(said) : (AFTER_A_GAME.get(said) ?? said));
  if (!playing || (putBack !== undefined && said === moveOf(putBack))) return { move };

  const findMismatch = (answer: string): string | undefined =>
    game.status(game.solve(state, answer).state) === 'won' ? undefined : whyNotTheAnswer(game.view(state), answer);
  if (move.startsWith('SOLVE ')) {
    const why = findMismatch(move.slice('SOLVE '.length));
    return why ? { draft: typed.trim(), mismatch: why } : { move };
  }
  const result = respond(game, state, move, false);
  if (typeof result === 'string' || result.reply.event !== 'rejected') return { move };
  const { reason, message } = result.reply;
  if (reason !== 'unknown-move' && reason !== 'unknown-country') return { move };
  const why = findMismatch(move);
  // A misspelt country can fit the board too, so the game's "Did you mean" question is shown with the draft.
  if (!why) return { draft: `solve ${typed.trim()}`, suggestion: message.endsWith('?') ? message : undefined };
  return reason === 'unknown-move' && answerKey(move).length > 1 ? { move, mismatch: why } : { move };
}

/** Removes the accent from a letter that stands alone or after a row's number. */
function withPlainLetter(move: string): string {
  const [, row = '', rest = ''] = /^(\d*[.:]? ?)(.*)$/s.exec(move) ?? [];
  return cellsOf(rest).length === 1 && baseLetter(rest) !== ' ' ? row + baseLetter(rest) : move;
}

/** Says why the text cannot be the answer, using only the board. Returns undefined if it could be the answer. */
export function whyNotTheAnswer(
  { mask, guessed = '' }: { mask: string; guessed?: string },
  text: string,
): string | undefined {
  const known = cellsOf(mask)
    .map((cell) => (cell === '_' ? cell : answerKey(cell)))
    .join('');
  const typed = answerKey(text);
  const surplus = typed.length - known.length;
  if (surplus !== 0) {
    const letters = Math.abs(surplus) === 1 ? 'a letter' : count(Math.abs(surplus), 'letter');
    return `it is ${letters} ${surplus < 0 ? 'short' : 'too long'}`;
  }
  for (let at = 0; at < known.length; at++) {
    const [shown, letter] = [known.charAt(at), typed.charAt(at)];
    if (shown !== '_' && shown !== letter) return `it has ${letter} where the board has ${shown}`;
    if (shown === '_' && (guessed.includes(letter) || !/[A-Z]/.test(letter)))
      return `it has ${letter} in a blank that cannot hold one`;
  }
  return undefined;
}
