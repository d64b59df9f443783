import type { Board } from '../../core/play/game.ts';
import { joinLines } from '../io/output.ts';
import { roundLine } from '../screens/common-lines.ts';
import type { Screen } from '../screens/screen.ts';
import { Keyboard } from './keyboard.ts';
import type { Terminal } from './terminal.ts';

/** Prints sentences and a prompt with no escape codes, for screen readers and dumb terminals. */
export function plainTerminal<View extends Board>(screen: Screen<View>): Terminal<View> {
  const keyboard = new Keyboard(process.stdin, false);
  const read = async (lines: string[], options: { draft?: string; secret?: boolean }): Promise<string | undefined> => {
    if (options.secret) keyboard.listen(true);
    const line = await keyboard.read(options, () => process.stdout.write(`${joinLines(lines)}> `));
    if (options.secret || line === undefined) process.stdout.write('\n');
    if (options.secret) keyboard.listen(false);
    return line;
  };
  return {
    prompt({ board, reply, round, score, notes, offer }, draft) {
      const starting = reply.event === 'start';
      const over = board.status !== 'playing' && reply.event !== 'skipped';
      const lines = [
        starting && round && `${roundLine(round)}.`,
        ...screen.speech(board, reply),
        ...notes,
        over && `${score}.`,
        (starting || over) && offer,
        draft && `Enter alone sends: ${draft}`,
      ];
      return read(lines.filter((line) => typeof line === 'string' && line !== '') as string[], { draft });
    },
    ask: (question, secret) => read(question, { secret }),
    async close() {
      keyboard.editor.close();
      return keyboard.interrupted;
    },
  };
}
