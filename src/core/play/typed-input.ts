// What a person at a terminal means by a line. A pipe is strict, and gets none of this help.
import { answerKey, letterOf, toCapitals } from '../text/alphabet.ts';
import { alphabetOf } from '../text/languages.ts';
import { cellsOf } from '../text/letters.ts';
import { createKeymap } from '../text/similar-letters.ts';
import { count } from '../text/wording.ts';
import type { Game } from './game.ts';
import { explainSlip, moveOf, readMove, respond } from './referee.ts';

const ANY_TIME = new Map([
  ['?', 'HELP'],
  ['EXIT', 'QUIT'],
  ['GIVE UP', 'GIVEUP'],
]);
const AFTER_A_GAME = new Map([
  ...['', 'Y', 'YES', 'NEXT'].map((word) => [word, 'NEW'] as const),
  ...['N', 'NO', 'Q'].map((word) => [word, 'QUIT'] as const),
]);

export type Interpretation =
  /** A move for the referee. If it has a `refusal`, the referee will reject it, and that is the better message. */
  | { move: string; refusal?: string }
  /** Text to put back at the prompt. `mismatch` says why it cannot be right, and `suggestion` what else may be meant. */
  | { draft: string; mismatch?: string; suggestion?: string };

/** The part of a board that says what the answer can be. */
interface AnswerShape {
  mask: string;
  guessed?: string;
  language?: string;
}

/** Works out what a line means. `putBack` is the draft that was at the prompt, if there was one. */
export function interpretLine(game: Game, state: unknown, typed: string, putBack?: string): Interpretation {
  const words = moveOf(typed);
  const synonym = ANY_TIME.get(words);
  if (synonym) return { move: synonym };
  if (game.status(state) !== 'playing') return { move: AFTER_A_GAME.get(words) ?? words };

  const said = withBaseLetter(readMove(game, state, typed), game.view(state));
  const move = game.complete?.(state, said) ?? said;
  if (putBack !== undefined && words === moveOf(putBack)) return { move };
  const mismatch = move.startsWith('SOLVE ') ? checkAnswer(game, state, move) : game.findMismatch?.(state, move);
  if (mismatch) return { draft: typed.trim(), mismatch };

  const result = respond(game, state, move, false);
  if (typeof result === 'string' || result.reply.event !== 'rejected') return { move };
  const { reason, message, detail } = result.reply;
  if (reason !== 'unknown-move' && reason !== 'unknown-country') return { move };

  // The line is no move, so it may be a mistyped move, or an answer without "solve".
  const draft = `solve ${inOwnScript(typed.trim(), game.view(state))}`;
  const whyNot = checkAnswer(game, state, readMove(game, state, draft));
  // A misspelt country is more likely than a mistyped move, so the game's own suggestion comes first.
  const suggestion = detail === 'suggestion' ? message : undefined;
  const slip =
    reason === 'unknown-country' && suggestion ? undefined : explainSlip(words, { ...game.moves, resume: '' });
  if (slip) return { move, refusal: whyNot ? slip : `${slip} If it is your answer, type: ${draft}` };
  if (!whyNot) return { draft, suggestion };
  const isWord = reason === 'unknown-move' && answerKey(move).length > 1 && detail !== 'two-guesses';
  return isWord ? { move, refusal: `That is not a move, and as an answer ${whyNot}.` } : { move };
}

/** In a Cyrillic or Greek game, text that is all in Latin letters stands for their like letters. */
function inOwnScript(text: string, { language }: AnswerShape): string {
  return /^[ -~]*$/.test(text) ? [...text].map(createKeymap(language).letterFor).join('') : text;
}

/** Replaces a letter, alone or after a row's number, by the guess that uncovers it: É becomes E, and Ё becomes Е. */
function withBaseLetter(move: string, board: AnswerShape): string {
  const alphabet = alphabetOf(board.language);
  const [, row = '', rest = ''] = /^(\d*[.:]? ?)(.*)$/s.exec(move) ?? [];
  const letter =
    cellsOf(rest).length === 1 ? letterOf(toCapitals(inOwnScript(rest, board), alphabet), alphabet.letters) : ' ';
  return letter === ' ' ? move : row + letter;
}

/** Says why the answer in a `solve` move cannot be right. A right answer always passes, however it is spelt. */
function checkAnswer(game: Game, state: unknown, move: string): string | undefined {
  const answer = move.slice('SOLVE '.length);
  return game.status(game.solve(state, answer).state) === 'won' ? undefined : whyNotTheAnswer(game.view(state), answer);
}

/** Says why the text cannot be the answer, using only the board. Returns undefined if it could be the answer. */
export function whyNotTheAnswer({ mask, guessed = '', language }: AnswerShape, text: string): string | undefined {
  const alphabet = alphabetOf(language);
  const known = cellsOf(mask)
    .map((cell) => (cell === '_' ? cell : answerKey(cell, alphabet)))
    .join('');
  const typed = answerKey(text, alphabet);
  const surplus = typed.length - known.length;
  if (surplus !== 0) {
    const letters = Math.abs(surplus) === 1 ? 'a letter' : count(Math.abs(surplus), 'letter');
    return `it is ${letters} ${surplus < 0 ? 'short' : 'too long'}`;
  }
  for (let at = 0; at < known.length; at++) {
    const [shown, letter] = [known.charAt(at), typed.charAt(at)];
    if (shown !== '_' && shown !== letter) return `it has ${letter} where the board has ${shown}`;
    if (shown === '_' && (guessed.includes(letter) || !alphabet.letters.includes(letter)))
      return `it has ${letter} in a blank that cannot hold one`;
  }
  return undefined;
}
