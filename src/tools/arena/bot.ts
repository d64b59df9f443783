import type { HangmanBoard } from '../../core/hangman/board-schema.ts';
import type { WireEvent } from '../../core/protocol.ts';
import { nextTurn } from '../next-turn.ts';
import { loadSolver } from '../solver.ts';

export interface Bot {
  name: string;
  start(): RunningBot;
}

export interface RunningBot {
  send(event: WireEvent): void;
  /** Undefined once it has no more to say. */
  nextLine(): Promise<string | undefined>;
  /** Closes its input, gives it this long to exit, and ends it. Returns its exit code, if it exited by itself. */
  stop(graceMs: number): Promise<number | undefined>;
}

/** The solver needs no process of its own, and is faster without one. */
export function builtInBot(): Bot {
  const solver = loadSolver();
  return {
    name: 'built-in',
    start() {
      let board: HangmanBoard;
      return {
        send(event) {
          if ('board' in event) board = event.board as HangmanBoard;
        },
        async nextLine() {
          // Once a game, so that Ctrl-C and the progress bar get their turn.
          if (!board.guessed) await nextTurn();
          return solver(board);
        },
        stop: async () => 0,
      };
    },
  };
}
