import type { Board } from '../../core/game.ts';
import { type GameOptions, isPlain, saves } from '../loop/game-options.ts';
import type { Run } from '../loop/run.ts';
import { print } from '../output.ts';
import { endLines } from '../screens/common-lines.ts';
import { fullScreen } from './full-screen.ts';
import { Journal } from './journal.ts';
import { farewell, sceneOf } from './scene.ts';
import { Sitting } from './sitting.ts';
import { spokenTerminal } from './spoken.ts';

/** Plays with a person until they leave. */
export async function playAtTerminal<State, View extends Board>(
  run: Run<State, View>,
  options: GameOptions,
): Promise<'done' | 'interrupted'> {
  const { screen, ownAnswer } = run.setup;
  const plain = isPlain(options);
  const journal = ownAnswer || options.expect ? undefined : new Journal(run.setup, saves(options));
  const terminal = plain ? spokenTerminal(screen) : await fullScreen(await screen.layout());
  const sitting = new Sitting(run, journal, terminal.ask);
  // A signal ends the process at once, and the game is still kept.
  const leave = (): boolean => sitting.leave();
  process.on('exit', leave);

  let interrupted: boolean;
  try {
    for (let turn = await sitting.deal(); turn; ) {
      const typed = await terminal.prompt(sceneOf(sitting, turn), turn.draft);
      turn = typed === undefined ? undefined : await sitting.answer(typed, turn.draft);
    }
  } finally {
    interrupted = await terminal.close();
    process.off('exit', leave);
  }
  if (run.match) {
    const kept = leave();
    // The full screen has gone, and has taken the result with it.
    await print([...(plain ? [] : endLines(run.board)), ...farewell(sitting, kept)]);
  }
  return interrupted ? 'interrupted' : 'done';
}
