import type { Board, Reply } from './game.ts';
import type { Tally } from './game-loop.ts';
import type { GameName, ProtocolEvent } from './protocol.ts';
import type { RoundPosition } from './round.ts';

export function startEvent(game: GameName, board: Board, round?: RoundPosition): ProtocolEvent {
  return { event: 'start', protocol: 1, game, ...round, board };
}

/** The event that answers input line number `line`. A skipped line has none, and a new game uses `startEvent`. */
export function replyEvent(reply: Reply, board: Board, line: number): ProtocolEvent | undefined {
  switch (reply.event) {
    case 'start':
    case 'skipped':
      return undefined;
    case 'help':
      return { event: reply.event, commands: Object.keys(reply.moves), board };
    case 'rejected':
      return { event: reply.event, line, reason: reply.reason, message: reply.message, board };
    default:
      return { event: reply.event, board };
  }
}

export function endEvent({ won, lost, unfinished, rejected }: Tally, missed?: string[]): ProtocolEvent {
  return { event: 'end', won, lost, unfinished, rejected, missed };
}
