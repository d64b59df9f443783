import { endEvent, replyEvent, startEvent } from '../../core/play/events.ts';
import { type Board, type Reply, STARTED } from '../../core/play/game.ts';
import type { GameLoop, Tally } from '../../core/play/game-loop.ts';
import type { GameName, ProtocolEvent } from '../../core/play/protocol.ts';
import type { RoundPosition } from '../../core/play/round.ts';
import { clip, printable } from '../../core/text/wording.ts';
import { joinLines, toJson, write } from '../io/output.ts';
import { missedLines, roundLine, tallyLine } from '../screens/common-lines.ts';
import type { Screen } from '../screens/screen.ts';

const LINES_PER_WRITE = 256;

/** Plays the lines of a script exactly as they are. For speed, lines that arrive together are answered in one write. */
export async function playScript<State, View extends Board>(
  loop: GameLoop<State, View>,
  batches: AsyncIterable<string[]> | Iterable<string[]>,
  display: Display<View>,
): Promise<void> {
  await loop.deal();
  display.start(loop.board, loop.round.setup.position);
  await write(display.take());

  script: for await (const lines of batches) {
    for (const line of lines) {
      const reply = loop.playScriptLine(line);
      if (reply === 'quit') break script;
      if (reply === 'new') {
        await loop.deal();
        display.start(loop.board, loop.round.setup.position, line);
      } else if (reply.event !== 'skipped') {
        display.reply(loop.board, reply, line, loop.lines);
      }
      if (loop.lines % LINES_PER_WRITE === 0) await write(display.take());
    }
    await write(display.take());
  }
  loop.stop();
  display.end(loop.tally, loop.missed);
  await write(display.take());
}

/** Formats a script's output, and collects it until `take` is called. */
export interface Display<View> {
  start(board: View, round: RoundPosition | undefined, line?: string): void;
  reply(board: View, reply: Reply, line: string, lineNumber: number): void;
  end(tally: Tally, missed: string[] | undefined): void;
  take(): string;
}

export function jsonDisplay(game: GameName): Display<Board> {
  const events: ProtocolEvent[] = [];
  return {
    start: (board, round) => events.push(startEvent(game, board, round)),
    reply: (board, reply, _, lineNumber) => events.push(replyEvent(reply, board, lineNumber) as ProtocolEvent),
    end: (tally, missed) => events.push(endEvent(tally, missed)),
    take: () => joinLines(events.splice(0).map(toJson)),
  };
}

/** `hangman test` shows only failures. */
export const NO_DISPLAY: Display<Board> = { start() {}, reply() {}, end() {}, take: () => '' };

/** This display suits a log: it repeats each move, and then shows what the move changed. */
export function transcriptDisplay<View>(screen: Screen<View>): Display<View> {
  return textDisplay((board, reply) => [...screen.transcript(board, reply), ''], true);
}

export function plainDisplay<View>(screen: Screen<View>): Display<View> {
  return textDisplay(screen.speech, false);
}

function textDisplay<View>(describe: (board: View, reply: Reply) => string[], echoing: boolean): Display<View> {
  const texts: string[] = [];
  const add = (line: string | undefined, lines: string[]): void => {
    if (echoing && line !== undefined) texts.push(`> ${printable(clip(line.trim(), 78))}\n`);
    texts.push(joinLines(lines));
  };
  return {
    start: (board, round, line) => add(line, [...(round ? [`${roundLine(round)}.`] : []), ...describe(board, STARTED)]),
    reply: (board, reply, line) => add(line, describe(board, reply)),
    end: (tally, missed) => add(undefined, [...missedLines(missed), tallyLine(tally)]),
    take: () => texts.splice(0).join(''),
  };
}
