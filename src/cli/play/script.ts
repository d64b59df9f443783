import { type Board, type Reply, STARTED } from '../../core/play/game.ts';
import type { GameLoop } from '../../core/play/game-loop.ts';
import { clip, printable } from '../../core/text/wording.ts';
import { joinLines, printableJson, write } from '../io/output.ts';
import { missedLines, roundLine, tallyLine } from '../screens/common-lines.ts';
import type { Screen } from '../screens/screen.ts';

const LINES_PER_WRITE = 256;

/** Turns a script's replies into text. The first game's start has no `line`. */
export interface Display {
  reply(reply: Reply, line?: string): string;
  end(): string;
  /** Makes the text of several replies safe for a terminal, if it is not safe already. */
  escape?(text: string): string;
}

/** Plays the lines of a script exactly as they are. For speed, lines that arrive together are answered in one write. */
export async function playScript(
  loop: GameLoop,
  batches: AsyncIterable<string[]> | Iterable<string[]>,
  display: Display,
): Promise<void> {
  await loop.deal();
  let output = display.reply(STARTED);
  const flush = async (): Promise<void> => {
    await write(display.escape?.(output) ?? output);
    output = '';
  };
  await flush();

  script: for await (const lines of batches) {
    for (const line of lines) {
      const reply = loop.playScriptLine(line);
      if (reply === 'quit') break script;
      if (reply === 'new') {
        await loop.deal();
        output += display.reply(STARTED, line);
      } else if (reply.event !== 'skipped') {
        output += display.reply(reply, line);
      }
      if (loop.lines % LINES_PER_WRITE === 0) await flush();
    }
    await flush();
  }
  loop.stop();
  output += display.end();
  await flush();
}

export function jsonDisplay(loop: GameLoop): Display {
  return {
    reply: (reply) => `${JSON.stringify(loop.eventOf(reply))}\n`,
    end: () => `${JSON.stringify(loop.endEvent)}\n`,
    escape: printableJson,
  };
}

/** `hangman test` shows only failures. */
export const NO_DISPLAY: Display = { reply: () => '', end: () => '' };

/** A transcript suits a log: it repeats each move, and then shows what the move changed. Plain text is only sentences. */
export function textDisplay(loop: GameLoop, screen: Screen<Board>, isPlain: boolean): Display {
  return {
    reply(reply, line) {
      const { position } = loop.round.setup;
      const heading = position && reply.event === 'start' ? [`${roundLine(position)}.`] : [];
      if (isPlain) return joinLines([...heading, ...screen.speech(loop.board, reply)]);
      const echo = line === undefined ? [] : [`> ${printable(clip(line.trim(), 78))}`];
      return joinLines([...echo, ...heading, ...screen.transcript(loop.board, reply), '']);
    },
    end: () => joinLines([...missedLines(loop.missed), tallyLine(loop.tally)]),
  };
}
