import { endEvent, replyEvent, startEvent } from '../../core/events.ts';
import type { Board, Reply } from '../../core/game.ts';
import type { GameName } from '../../core/protocol.ts';
import type { Tally } from '../../core/tally.ts';
import { clip, printable } from '../../core/wording.ts';
import { joinLines, toJson } from '../output.ts';
import { type Screen, tallyLine } from '../screens/screen.ts';
import { pipedLines, typedLines } from './input.ts';

const HOME = '\x1b[H';

interface Turn<View> {
  reply: Reply;
  board: View;
  /** The line that this answers. The first game starts without one. */
  input?: { number: number; text: string };
}

/** One way to hold the conversation: where lines come from, and what is printed for each. */
export interface Display<View> {
  opening: string;
  lines(): AsyncIterable<string[]>;
  turn(turn: Turn<View>): string;
  end(tally: Tally): string;
}

export function jsonDisplay(game: GameName): Display<Board> {
  return {
    opening: '',
    lines: pipedLines,
    turn({ reply, board, input }) {
      const event = reply.event === 'start' ? startEvent(game, board) : replyEvent(reply, board, input?.number ?? 0);
      return event ? `${toJson(event)}\n` : '';
    },
    end: (tally) => `${toJson(endEvent(tally))}\n`,
  };
}

/** For a pipe or a log: each move is echoed, and followed by what it changed. */
export function transcriptDisplay<View>(screen: Screen<View>): Display<View> {
  return {
    opening: '',
    lines: pipedLines,
    turn({ reply, board, input }) {
      if (reply.event === 'skipped') return '';
      const echo = input ? [`> ${printable(clip(input.text.trim(), 78))}`] : [];
      return joinLines([...echo, ...screen.transcript(board, reply), '']);
    },
    end: (tally) => joinLines([tallyLine(tally)]),
  };
}

/** For a person: the whole screen is drawn afresh after each line. Start-up warnings stay between splash and first board. */
export function terminalDisplay<View>(screen: Screen<View>): Display<View> {
  return {
    opening: `${HOME}\x1b[2J${joinLines(screen.splash)}`,
    lines: typedLines,
    turn: ({ reply, board, input }) => (input ? `${HOME}\x1b[J` : '') + joinLines(screen.frame(board, reply, !input)),
    end: (tally) => joinLines([tallyLine(tally)]),
  };
}
