import { endEvent, type Round, replyEvent, startEvent } from '../../core/events.ts';
import { type Board, type Reply, STARTED } from '../../core/game.ts';
import type { GameName } from '../../core/protocol.ts';
import type { Tally } from '../../core/tally.ts';
import { clip, printable } from '../../core/wording.ts';
import { joinLines, toJson } from '../output.ts';
import { missedLines, roundLine, tallyLine } from '../screens/common-lines.ts';
import type { Screen } from '../screens/screen.ts';

/** What a script's reader is sent. */
export interface Display<View> {
  start(board: View, round: Round | undefined): string;
  echo(line: string): string;
  reply(board: View, reply: Reply, line: number): string;
  end(tally: Tally, missed: string[] | undefined): string;
}

export function jsonDisplay(game: GameName): Display<Board> {
  return {
    start: (board, round) => `${toJson(startEvent(game, board, round))}\n`,
    echo: () => '',
    reply: (board, reply, line) => `${toJson(replyEvent(reply, board, line))}\n`,
    end: (tally, missed) => `${toJson(endEvent(tally, missed))}\n`,
  };
}

/** For a log: each move is echoed, and followed by what it changed. */
export function transcriptDisplay<View>(screen: Screen<View>): Display<View> {
  return {
    ...textDisplay((board, reply) => [...screen.transcript(board, reply), '']),
    echo: (line) => `> ${printable(clip(line.trim(), 78))}\n`,
  };
}

export function plainDisplay<View>(screen: Screen<View>): Display<View> {
  return textDisplay(screen.speech);
}

function textDisplay<View>(tell: (board: View, reply: Reply) => string[]): Display<View> {
  return {
    start: (board, round) => joinLines([...(round ? [`${roundLine(round)}.`] : []), ...tell(board, STARTED)]),
    echo: () => '',
    reply: (board, reply) => joinLines(tell(board, reply)),
    end: (tally, missed) => joinLines([...missedLines(missed), tallyLine(tally)]),
  };
}
