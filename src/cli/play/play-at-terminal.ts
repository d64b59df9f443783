import { CannotRun } from '../../core/errors.ts';
import type { Ask, GameLoop } from '../../core/play/game-loop.ts';
import { type GameOptions, isPlain } from '../args/game-options.ts';
import { choosePaint } from '../io/colour.ts';
import { print } from '../io/output.ts';
import { closeAfter, openTerminal } from '../terminal/terminal.ts';
import { questionPage } from '../terminal/text-page.ts';
import { GameHistory, PlayerHistory } from './game-history.ts';
import type { GameSetup } from './game-setup.ts';
import { MoveReader } from './move-reader.ts';
import { closingLines } from './pages.ts';
import { Session } from './session.ts';

/** Plays games with a person at a terminal, until the person quits. */
export async function playAtTerminal(
  loop: GameLoop,
  setup: GameSetup,
  options: GameOptions & { color?: boolean },
): Promise<'done' | 'interrupted'> {
  const plain = isPlain(options);
  const history = setup.ownAnswer || options.expect ? undefined : new GameHistory(setup, new PlayerHistory(options));
  const session = new Session(loop, setup, history, Boolean(options.resume));
  if (options.resume && !session.resumable)
    throw new CannotRun('there is no game to resume; leave out --resume to start a new one');
  const layout = await setup.screen.layout();
  const terminal = await openTerminal(plain, layout.wantsImages);
  const reader = new MoveReader(terminal, session, layout);
  const paint = choosePaint(options.color);
  const ask: Ask = (question, secret) => terminal.readLine(questionPage(question, paint), { secret });
  const play = async (): Promise<void> => {
    for (let turn = await session.deal([], ask); turn; ) {
      const typed = await reader.read(turn);
      turn = typed === undefined ? undefined : await session.answer(typed, turn.draft, ask);
    }
  };
  let wasSaved = false;
  await closeAfter(terminal, play, () => {
    wasSaved = session.leave();
  });
  // Closing the full screen erases the result, so the result is printed again.
  if (loop.round) await print(closingLines(session, wasSaved, !plain));
  return terminal.keyboard.interrupted ? 'interrupted' : 'done';
}
