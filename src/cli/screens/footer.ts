import type { Board, Reply } from '../../core/game.ts';
import type { Paint } from '../colour.ts';
import { paintReply, resultOf } from './common-lines.ts';
import type { Scene } from './screen.ts';
import { atMost, shortened, wrap } from './text.ts';

/** The words above the prompt. Short of rows, it keeps the reply, a line of notes, the offer and then the other notes. */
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

/** The moves, if the reply is to `help`. */
export function helpTable(reply: Reply, columns: number, paint: Paint): string[] {
  const moves = reply.event === 'help' ? Object.entries(reply.moves) : [];
  const indent = Math.max(...moves.map(([move]) => move.length)) + 1;
  return moves.map(([move, effect]) => paint.bold(move.padEnd(indent)) + shortened(effect, columns - indent));
}
