import { endEvent, type Round, replyEvent, startEvent } from '../../core/events.ts';
import { type Board, type Reply, STARTED } from '../../core/game.ts';
import type { GameName, WireEvent } from '../../core/protocol.ts';
import type { Tally } from '../../core/tally.ts';
import { clip, printable } from '../../core/wording.ts';
import { joinLines, toJson } from '../output.ts';
import { missedLines, roundLine, tallyLine } from '../screens/common-lines.ts';
import type { Screen } from '../screens/screen.ts';

/** What a script's reader is sent. It is gathered until `take` is called. */
export interface Display<View> {
  start(board: View, round: Round | undefined, line?: string): void;
  reply(board: View, reply: Reply, line: string, lineNumber: number): void;
  end(tally: Tally, missed: string[] | undefined): void;
  take(): string;
}

export function jsonDisplay(game: GameName): Display<Board> {
  const events: (WireEvent | undefined)[] = [];
  return {
    start: (board, round) => events.push(startEvent(game, board, round)),
    reply: (board, reply, _, lineNumber) => events.push(replyEvent(reply, board, lineNumber)),
    end: (tally, missed) => events.push(endEvent(tally, missed)),
    // One call for them all takes a third less time. A quote inside a string is escaped, so no text can pass for a join.
    take: () =>
      events.length > 0 ? `${toJson(events.splice(0)).slice(1, -1).replaceAll('},{"event"', '}\n{"event"')}\n` : '',
  };
}

/** For a log: each move is echoed, and followed by what it changed. */
export function transcriptDisplay<View>(screen: Screen<View>): Display<View> {
  return textDisplay((board, reply) => [...screen.transcript(board, reply), ''], true);
}

export function plainDisplay<View>(screen: Screen<View>): Display<View> {
  return textDisplay(screen.speech, false);
}

function textDisplay<View>(tell: (board: View, reply: Reply) => string[], echoing: boolean): Display<View> {
  const texts: string[] = [];
  const add = (line: string | undefined, lines: string[]): void => {
    if (echoing && line !== undefined) texts.push(`> ${printable(clip(line.trim(), 78))}\n`);
    texts.push(joinLines(lines));
  };
  return {
    start: (board, round, line) => add(line, [...(round ? [`${roundLine(round)}.`] : []), ...tell(board, STARTED)]),
    reply: (board, reply, line) => add(line, tell(board, reply)),
    end: (tally, missed) => add(undefined, [...missedLines(missed), tallyLine(tally)]),
    take: () => texts.splice(0).join(''),
  };
}
