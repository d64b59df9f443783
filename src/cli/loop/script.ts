import type { Board } from '../../core/game.ts';
import { write } from '../output.ts';
import type { Display } from './displays.ts';
import type { Run } from './run.ts';

const LINES_A_WRITE = 256;

/** Plays lines strictly, as they are. Those that arrive together are answered in one write, for speed. */
export async function playScript<State, View extends Board>(
  run: Run<State, View>,
  batches: AsyncIterable<string[]>,
  display: Display<View>,
): Promise<void> {
  await run.deal();
  display.start(run.board, run.match.dealt.round);
  await write(display.take());

  script: for await (const lines of batches) {
    for (const line of lines) {
      const reply = run.play(line);
      if (reply === 'quit') break script;
      if (reply === 'new') {
        await run.deal();
        display.start(run.board, run.match.dealt.round, line);
      } else if (reply.event !== 'skipped') {
        display.reply(run.board, reply, line, run.lines);
      }
      if (run.lines % LINES_A_WRITE === 0) await write(display.take());
    }
    await write(display.take());
  }
  run.stop();
  display.end(run.tally, run.missed);
  await write(display.take());
}
