import type { Round } from '../../core/events.ts';
import type { Board, Reply } from '../../core/game.ts';
import type { Tally } from '../../core/tally.ts';
import { count, grouped } from '../../core/wording.ts';
import type { Paint } from '../colour.ts';

/** Whether a transcript draws the board again. */
export function showsBoard({ event }: Reply): boolean {
  return ['start', 'hit', 'miss', 'hint', 'giveup', 'board'].includes(event);
}

export function helpLines(reply: Reply, paint: Paint): string[] {
  if (reply.event !== 'help') return [];
  return Object.entries(reply.moves).map(([move, effect]) => `  ${paint.bold(move.padEnd(14))}${effect}`);
}

export function spokenHelp(reply: Reply): string[] {
  return reply.event === 'help' ? Object.entries(reply.moves).map(([move, effect]) => `${move}: ${effect}.`) : [];
}

export function resultOf({ status, answer }: Board): string {
  return status === 'won' ? `You won! The answer is ${answer}.` : `You lost. The answer was ${answer}.`;
}

/** The result, and what to share of a daily game. None while the game goes on. */
export function endLines(board: Board): string[] {
  return board.status === 'playing' ? [] : [resultOf(board), ...(board.share?.split('\n') ?? [])];
}

export function paintReply({ event }: Reply, text: string, paint: Paint): string {
  if (event === 'hit') return paint.green(text);
  if (event === 'miss') return paint.red(text);
  return event === 'rejected' || event === 'repeat' ? paint.yellow(text) : text;
}

export function roundLine({ round, rounds, seed }: Round): string {
  return `Round ${grouped(round)} of ${grouped(rounds)}${seed === undefined ? '' : `, seed ${seed}`}`;
}

export function missedLines(missed: string[] | undefined): string[] {
  return missed?.length ? ['Missed:', ...missed.map((answer) => `  ${answer}`)] : [];
}

export function tallyLine({ won, lost, unfinished, rejected }: Tally): string {
  const lines = rejected > 0 ? `; ${count(rejected, 'line')} rejected` : '';
  return `Won ${won}, lost ${lost}, unfinished ${unfinished}${lines}.`;
}

export function spokenLetters(cells: string[]): string {
  return cells.map((cell) => (cell === '_' ? 'blank' : cell)).join(', ');
}

/** "1, 2 and 3". */
export function listed(items: readonly (string | number)[], joiner = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}` : items.join('');
}
