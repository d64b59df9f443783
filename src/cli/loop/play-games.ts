import { Refused } from '../../core/errors.ts';
import type { Board } from '../../core/game.ts';
import { shortfalls } from '../../core/tally.ts';
import { nextTurn } from '../../tools/next-turn.ts';
import { EXIT } from '../exit-codes.ts';
import { jsonDisplay, plainDisplay, transcriptDisplay } from './displays.ts';
import { atTerminal, type GameOptions, isPlain } from './game-options.ts';
import { pipedLines } from './input.ts';
import { Run } from './run.ts';
import { playScript } from './script.ts';
import type { Setup } from './setup.ts';

/** Plays games until `quit` or the end of input. Returns the exit code. */
export async function playGames<State, View extends Board>(
  setup: Setup<State, View>,
  options: GameOptions,
): Promise<number> {
  const { game, screen, player } = setup;
  const { json, expect } = options;
  const run = new Run(setup);
  if (atTerminal(options) && !player) {
    const { playAtTerminal } = await import('../terminal/play-at-terminal.ts');
    if ((await playAtTerminal(run, options)) === 'interrupted') return EXIT.interrupted;
  } else {
    const display = json ? jsonDisplay(game.name) : (isPlain(options) ? plainDisplay : transcriptDisplay)(screen);
    await playScript(run, player ? movesOf(player, run) : pipedLines(), display);
  }
  const reasons = expect ? shortfalls(run.tally, expect) : [];
  if (reasons.length > 0) throw new Refused(`expected a ${expect}, but ${reasons.join(', and ')}`);
  return EXIT.done;
}

async function* movesOf<State, View extends Board>(
  player: (board: View) => string,
  run: Run<State, View>,
): AsyncGenerator<string[]> {
  while (run.playing || run.more) {
    await nextTurn();
    yield [run.playing ? player(run.board) : 'new'];
  }
}
