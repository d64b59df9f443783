import { CannotRun } from '../../core/errors.ts';
import type { Failure } from '../../core/play/check.ts';
import type { Board } from '../../core/play/game.ts';
import { GameLoop } from '../../core/play/game-loop.ts';
import { yieldToEventLoop } from '../../tools/files/progress.ts';
import { EXIT } from '../args/command.ts';
import { atTerminal, chosenPlayer, type GameOptions, isPlain } from '../args/game-options.ts';
import { pipedLines } from '../io/input.ts';
import { printError } from '../io/output.ts';
import { describeFailure } from '../reports/test-results.ts';
import type { GameSetup } from './game-setup.ts';
import { jsonDisplay, NO_DISPLAY, playScript, textDisplay } from './script.ts';

/** Plays games until `quit` or the end of input. Returns the exit code. */
export async function playGames(setup: GameSetup, options: GameOptions): Promise<number> {
  const { game, screen, player } = setup;
  const { json, expect, script } = options;
  const loop = new GameLoop(game, setup, expect);
  const name = chosenPlayer(options);
  if (options.resume && !atTerminal(options)) throw new CannotRun('--resume needs a terminal, and no --json');
  const moves = player && generateMoves(player, loop);
  if (script) {
    await playScript(loop, moves ?? [script.lines], NO_DISPLAY);
  } else if (atTerminal(options) && !moves) {
    const { playAtTerminal } = await import('./play-at-terminal.ts');
    if ((await playAtTerminal(loop, setup, { ...options, player: name })) === 'interrupted') return EXIT.interrupted;
  } else {
    const display = json ? jsonDisplay(loop) : textDisplay(loop, screen, isPlain(options));
    await playScript(loop, moves ?? pipedLines(), display);
  }
  // The solver's moves stand on no line of the input.
  const failures = loop.check.failures().map((failure) => (moves ? { ...failure, line: 0 } : failure));
  failures.forEach(script?.onFailure ?? printFailure);
  return failures.length > 0 ? EXIT.no : EXIT.done;
}

function printFailure(failure: Failure): void {
  printError(`${failure.line > 0 ? `line ${failure.line}: ` : ''}${describeFailure(failure)}`);
}

async function* generateMoves(player: (board: Board) => string, loop: GameLoop): AsyncGenerator<string[]> {
  while (loop.playing || loop.hasMoreGames) {
    await yieldToEventLoop();
    yield [loop.playing ? player(loop.board) : 'new'];
  }
}
