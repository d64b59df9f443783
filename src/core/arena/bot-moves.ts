import { reject, type Step } from '../game.ts';
import { type Hangman, hangman } from '../hangman/game.ts';
import { moveOf, respond } from '../referee.ts';

/** The referee's ruling on a bot's line, with the moves that only `play` has taken out. */
export function respondToBot(state: Hangman, line: string): Step<Hangman> {
  const ruling = respond(hangman, state, line, true);
  if (typeof ruling !== 'string' && !['HINT', 'HELP', 'BOARD'].includes(moveOf(line))) return ruling;
  return reject(state, 'unknown-move', 'In the arena a move is one letter, solve ANSWER or giveup.');
}

/** A legal move as the manual spells it. */
export function recorded(line: string): string {
  return moveOf(line).replace(/^(SOLVE|GIVEUP)/, (word) => word.toLowerCase());
}
