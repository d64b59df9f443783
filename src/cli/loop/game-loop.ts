import { Refused } from '../../core/errors.ts';
import { accept, type Board, type Game } from '../../core/game.ts';
import { respond } from '../../core/referee.ts';
import { EMPTY_TALLY, shortfalls, type Tally, withGame, withRejection } from '../../core/tally.ts';
import { isTerminal } from '../colour.ts';
import { EXIT } from '../exit-codes.ts';
import { flag, value } from '../options.ts';
import { write } from '../output.ts';
import type { Screen } from '../screens/screen.ts';
import { type Display, jsonDisplay, terminalDisplay, transcriptDisplay } from './displays.ts';

const FLUSH_AT = 65_536;

export const gameOptions = {
  json: flag('Print JSON Lines, one object for each input line'),
  expect: {
    ...value('win or loss', 'exit 1 unless every game ends this way and no line is rejected'),
    choices: ['win', 'loss'],
  },
} as const;

export interface Table<State, View extends Board> {
  game: Game<State, View>;
  screen: Screen<View>;
  deal(): Promise<State> | State;
  /** The player chose the answer, so `new` has nothing to deal. */
  single: boolean;
}

/** Plays games until `quit` or the end of input. Returns the exit code. */
export async function playGames<State, View extends Board>(
  table: Table<State, View>,
  { json, expect }: { json?: boolean; expect?: 'win' | 'loss' },
): Promise<number> {
  const textDisplay = isTerminal(process.stdin) && isTerminal(process.stdout) ? terminalDisplay : transcriptDisplay;
  const tally = await converse(table, json ? jsonDisplay(table.game.name) : textDisplay(table.screen));
  const reasons = expect ? shortfalls(tally, expect) : [];
  if (reasons.length > 0) throw new Refused(`expected a ${expect}, but ${reasons.join(', and ')}`);
  return EXIT.done;
}

async function converse<State, View extends Board>(
  { game, deal, single }: Table<State, View>,
  display: Display<View>,
): Promise<Tally> {
  await write(display.opening);
  let { state, reply } = accept<State>(await deal(), 'start', '');
  await write(display.turn({ reply, board: game.view(state) }));

  let tally = EMPTY_TALLY;
  let number = 0;
  // Lines that arrive together are answered in one write, which is most of the speed of a long script.
  let unsent = '';
  const flush = async (): Promise<void> => {
    await write(unsent);
    unsent = '';
  };

  conversation: for await (const lines of display.lines()) {
    for (const text of lines) {
      number++;
      let step = respond(game, state, text, !single);
      if (step === 'quit') break conversation;
      if (step === 'new') {
        tally = withGame(tally, game.status(state));
        step = accept<State>(await deal(), 'start', '');
      }
      ({ state, reply } = step);
      if (reply.event === 'rejected') tally = withRejection(tally, number, reply.reason);
      unsent += display.turn({ reply, board: game.view(state), input: { number, text } });
      if (unsent.length > FLUSH_AT) await flush();
    }
    await flush();
  }
  tally = withGame(tally, game.status(state));
  await write(unsent + display.end(tally));
  return tally;
}
