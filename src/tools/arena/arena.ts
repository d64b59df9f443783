import type { Selection } from '../../core/hangman/selection.ts';
import type { HangmanBoard, ProtocolEvent } from '../../core/play/protocol.ts';
import { yieldToEventLoop } from '../files/progress.ts';
import { loadSolver } from '../solver.ts';
import { BotPlayer, type PlayedGame } from './bot-player.ts';

export interface Bot {
  name: string;
  start(): RunningBot;
}

export interface RunningBot {
  send(event: ProtocolEvent): void;
  /** Returns the bot's next line, or undefined once its output has ended. */
  nextLine(): Promise<string | undefined>;
  /** Closes the bot's input, waits up to `graceMs`, and kills the bot. Returns its exit code, if it exited by itself. */
  stop(graceMs: number): Promise<number | undefined>;
}

/** Returns the solver as a bot. It runs inside this process, which is faster than starting another. */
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
          // The solver pauses once in each game, so that Ctrl-C and the progress bar can run.
          if (!board.guessed) await yieldToEventLoop();
          return solver(board);
        },
        stop: async () => 0,
      };
    },
  };
}

/** A bot must make a legal move in one of its first three games, or it is disqualified. */
const TRIAL_GAMES = 3;

export interface RunOptions {
  jobs: number;
  timeoutMs: number;
  onGame(game: PlayedGame): void;
}

export interface BotResult {
  bot: string;
  /** The games are in the order of the selection. */
  games: PlayedGame[];
  /** If the bot is disqualified, `games` holds only its trial games. */
  disqualified: boolean;
}

/** Plays one bot through a selection. */
export async function runBot(bot: Bot, selection: Selection, options: RunOptions): Promise<BotResult> {
  const { rounds } = selection;
  const games: PlayedGame[] = [];
  const trial = Math.min(TRIAL_GAMES, rounds);
  const disqualified = (): boolean => games.slice(0, trial).filter(neverMoved).length === trial;

  // Each copy takes every nth puzzle, not the next free one, so that a bot with a memory scores the same each time.
  async function runCopy(first: number): Promise<void> {
    let player: BotPlayer | undefined;
    for (let round = first; round <= rounds && !disqualified(); round += options.jobs) {
      player ??= new BotPlayer(bot, selection, options.timeoutMs);
      const game = await player.play(round);
      if (game.forfeit) player = undefined;
      games[round - 1] = game;
      options.onGame(game);
    }
    await player?.finish();
  }

  await Promise.all(Array.from({ length: options.jobs }, (_, copy) => runCopy(copy + 1)));
  return { bot: bot.name, games: disqualified() ? games.slice(0, trial) : games, disqualified: disqualified() };
}

/** Counts the bot's own moves. The `giveup` that ends a forfeited game is the arena's move. */
export function countLegalMoves({ moves, forfeit }: PlayedGame): number {
  return moves.length - (forfeit ? 1 : 0);
}

function neverMoved(game: PlayedGame): boolean {
  return countLegalMoves(game) === 0;
}
