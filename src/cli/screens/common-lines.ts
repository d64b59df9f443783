import type { Board, Reply } from '../../core/play/game.ts';
import type { Tally } from '../../core/play/game-loop.ts';
import type { RoundPosition } from '../../core/play/round.ts';
import { count, formatNumber, printable } from '../../core/text/wording.ts';
import type { Paint } from '../io/colour.ts';
import type { Frame, Scene, Window } from './screen.ts';
import { atMost, shortened, spaces, wrap } from './text.ts';

/** Tells whether a transcript draws the board again after this reply. */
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

/** Returns the result, and the share text of a daily game. There are no lines until the game ends. */
export function endLines(board: Board): string[] {
  return board.status === 'playing' ? [] : [resultOf(board), ...(board.share?.split('\n') ?? [])];
}

export function paintReply({ event }: Reply, text: string, paint: Paint): string {
  if (event === 'hit') return paint.green(text);
  if (event === 'miss') return paint.red(text);
  return event === 'rejected' || event === 'repeat' ? paint.yellow(text) : text;
}

export function roundLine({ round, rounds, seed }: RoundPosition): string {
  return `Round ${formatNumber(round)} of ${formatNumber(rounds)}${seed === undefined ? '' : `, seed ${seed}`}`;
}

export function missedLines(missed: string[] | undefined): string[] {
  return missed?.length ? ['Missed:', ...missed.map((answer) => `  ${answer}`)] : [];
}

export function tallyLine({ won, lost, unfinished, rejected }: Tally): string {
  const lines = rejected > 0 ? `; ${count(rejected, 'line')} rejected` : '';
  return `Won ${won}, lost ${lost}, unfinished ${unfinished}${lines}.`;
}

export function spokenLetters(cells: string[]): string {
  const names: Record<string, string> = { ' ': 'space', '-': 'hyphen', "'": 'apostrophe', _: 'blank' };
  return cells.map((cell) => names[cell] ?? printable(cell)).join(', ');
}

/** Puts a block of lines in the middle of the window. If the block is too tall, its empty lines go. */
export function middleOf(lines: string[], width: number, { columns, rows }: Window): Frame {
  const margin = (columns - width) >> 1;
  const fitting = lines.length > rows ? lines.filter(Boolean) : lines;
  const above = Array(Math.max(0, (rows - fitting.length) >> 1)).fill('');
  return { margin, lines: [...above, ...fitting.map((line) => line && spaces(margin) + line)] };
}

/** Returns the lines above the prompt. If rows are few, the reply comes first, then one note, the offer and other notes. */
export function footerOf(
  { board, reply, notes, offer }: Scene<Board>,
  columns: number,
  paint: Paint,
  rows = Infinity,
): string[] {
  const ended = board.status !== 'playing' && reply.event !== 'rejected';
  const ink = (line: string): string =>
    ended ? paint.bold((board.status === 'won' ? paint.green : paint.red)(line)) : paintReply(reply, line, paint);
  const said = atMost(wrap(ended ? resultOf(board) : reply.message, columns), rows, columns);
  const remarks = [...notes, ...(board.share?.split('\n') ?? [])].flatMap((note) => wrap(note, columns));
  const offered = atMost(wrap(offer, columns), rows - said.length - Math.min(1, remarks.length), columns);
  const noted = atMost(remarks, rows - said.length - offered.length, columns);
  return [...said.map(ink), ...noted, ...offered.map(paint.dim)];
}

/** Returns the table of moves if the reply is to `help`, and no lines otherwise. */
export function helpTable(reply: Reply, columns: number, paint: Paint): string[] {
  const moves = reply.event === 'help' ? Object.entries(reply.moves) : [];
  const indent = Math.max(...moves.map(([move]) => move.length)) + 1;
  return moves.map(([move, effect]) => paint.bold(move.padEnd(indent)) + shortened(effect, columns - indent));
}
