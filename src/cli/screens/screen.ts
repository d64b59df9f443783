import type { Board, Reply } from '../../core/game.ts';
import type { Tally } from '../../core/tally.ts';
import { count } from '../../core/wording.ts';
import type { Paint } from '../colour.ts';

/** How a game looks. It is given only the board, so it cannot show more than the player has earned. */
export interface Screen<View> {
  splash: string[];
  /** A whole screen for a terminal: at most 23 lines of 80 columns, which leaves one for the prompt. */
  frame(board: View, reply: Reply, underSplash: boolean): string[];
  /** What a move adds to a piped transcript. */
  transcript(board: View, reply: Reply): string[];
}

export function changesBoard({ event }: Reply): boolean {
  return !['rejected', 'repeat', 'help', 'flag'].includes(event);
}

export function helpLines(reply: Reply, paint: Paint): string[] {
  if (reply.event !== 'help') return [];
  return Object.entries(reply.moves).map(([move, effect]) => `  ${paint.bold(move.padEnd(14))}${effect}`);
}

export function endLine({ status, answer = '' }: Board, paint: Paint): string {
  return status === 'won'
    ? `${paint.green('You won!')} The answer is ${paint.bold(answer)}.`
    : `${paint.red('You lost.')} The answer was ${paint.bold(answer)}.`;
}

export function paintReply({ event }: Reply, text: string, paint: Paint): string {
  if (event === 'hit') return paint.green(text);
  if (event === 'miss') return paint.red(text);
  return event === 'rejected' || event === 'repeat' ? paint.yellow(text) : text;
}

export function tallyLine({ won, lost, unfinished, rejected }: Tally): string {
  const lines = rejected > 0 ? `; ${count(rejected, 'line')} rejected` : '';
  return `Won ${won}, lost ${lost}, unfinished ${unfinished}${lines}.`;
}
