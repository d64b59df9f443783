import type { Board } from '../../core/game.ts';
import { write } from '../output.ts';
import type { Display } from './displays.ts';
import type { Run } from './run.ts';

const FLUSH_AT = 65_536;

/** Plays lines strictly, as they are. Those that arrive together are answered in one write, for speed. */
export async function playScript<State, View extends Board>(
  run: Run<State, View>,
  batches: AsyncIterable<string[]> | Iterable<string[]>,
  display: Display<View>,
): Promise<void> {
  await run.deal();
  await write(display.start(run.board, run.match.dealt.round));
  let unsent = '';
  const flush = async (): Promise<void> => {
    await write(unsent);
    unsent = '';
  };

  script: for await (const lines of batches) {
    for (const text of lines) {
      const reply = run.play(text);
      if (reply === 'quit') break script;
      if (reply === 'new') {
        await run.deal();
        unsent += display.echo(text) + display.start(run.board, run.match.dealt.round);
      } else if (reply.event !== 'skipped') {
        unsent += display.echo(text) + display.reply(run.board, reply, run.lines);
      }
      if (unsent.length > FLUSH_AT) await flush();
    }
    await flush();
  }
  run.stop();
  await write(unsent + display.end(run.tally, run.missed));
}
