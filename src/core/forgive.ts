import type { Game } from './game.ts';
import { answerKey, baseLetter, cellsOf } from './letters.ts';
import { misfit } from './misfit.ts';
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

/** A strict move for the referee, or a `solve` to put back at the prompt. `misfit` is why it cannot be the answer. */
export type Meaning = ({ move: string } | { draft: string; suggestion?: string }) & { misfit?: string };

/** What a person at a terminal means by a line. `putBack` is the draft that was at the prompt, if one was. */
export function forgive<State>(game: Game<State>, state: State, typed: string, putBack?: string): Meaning {
  const said = moveOf(typed);
  const playing = game.status(state) === 'playing';
  const move = ANY_TIME.get(said) ?? (playing ? withPlainLetter(said) : (AFTER_A_GAME.get(said) ?? said));
  if (!playing || (putBack !== undefined && said === moveOf(putBack))) return { move };

  const doubt = (answer: string): string | undefined =>
    game.status(game.solve(state, answer).state) === 'won' ? undefined : misfit(game.view(state), answer);
  if (move.startsWith('SOLVE ')) {
    const why = doubt(move.slice('SOLVE '.length));
    return why ? { draft: typed.trim(), misfit: why } : { move };
  }
  const ruling = respond(game, state, move, false);
  if (typeof ruling === 'string' || ruling.reply.event !== 'rejected') return { move };
  const { reason, message } = ruling.reply;
  if (reason !== 'unknown-move' && reason !== 'unknown-country') return { move };
  const why = doubt(move);
  // A misspelt country can fit the board too, and then the game's own question is worth more than the draft.
  if (!why) return { draft: `solve ${typed.trim()}`, suggestion: message.endsWith('?') ? message : undefined };
  return reason === 'unknown-move' && answerKey(move).length > 1 ? { move, misfit: why } : { move };
}

/** An accented letter, alone or after a row's number, is its plain one. */
function withPlainLetter(move: string): string {
  const [, row = '', rest = ''] = /^(\d*[.:]? ?)(.*)$/s.exec(move) ?? [];
  return cellsOf(rest).length === 1 && baseLetter(rest) !== ' ' ? row + baseLetter(rest) : move;
}
