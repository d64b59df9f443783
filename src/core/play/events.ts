import type { Board, Reply } from './game.ts';
import type { GameLoop } from './game-loop.ts';
import type { MoveEvent, ProtocolEvent } from './protocol.ts';

/** The event for the loop's latest reply, or for STARTED after a deal. A skipped line has no event. */
export function replyEvent<State>({ game, round, board, lines }: GameLoop<State, Board>, reply: Reply): ProtocolEvent {
  switch (reply.event) {
    case 'start':
      return { event: reply.event, protocol: 1, game: game.name, ...round.setup.position, board };
    case 'help':
      return { event: reply.event, commands: Object.keys(reply.moves), board };
    case 'rejected':
      return { event: reply.event, line: lines, reason: reply.reason, message: reply.message, board };
    default:
      return { event: reply.event as MoveEvent, board };
  }
}

export function endEvent<State>({ tally, missed }: GameLoop<State, Board>): ProtocolEvent {
  return { event: 'end', ...tally, missed };
}
