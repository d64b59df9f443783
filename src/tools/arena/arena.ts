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
          if (!board.guessed) await yieldToEventLoop();
          return solver(board);
        },
        stop: async () => 0,
      };
    },
  };
}

const TRIAL_GAMES = 3;

export interface Terms {
  jobs: number;
  timeoutMs: number;
  onGame(game: PlayedGame): void;
}

export interface BotResult {
  bot: string;
  /** In the selection's order. */
  games: PlayedGame[];
  /** It made no legal move in its first games, which are then all that `games` holds. */
  disqualified: boolean;
}

/** Plays one bot through a selection. */
export async function runBot(bot: Bot, selection: Selection, terms: Terms): Promise<BotResult> {
  const { rounds } = selection;
  const games: PlayedGame[] = [];
  const trial = Math.min(TRIAL_GAMES, rounds);
  const disqualified = (): boolean => games.slice(0, trial).filter(neverMoved).length === trial;

  // Each copy takes every nth puzzle, not the next free one, so that a bot with a memory scores the same each time.
  async function runCopy(first: number): Promise<void> {
    let player: BotPlayer | undefined;
    for (let round = first; round <= rounds && !disqualified(); round += terms.jobs) {
      player ??= new BotPlayer(bot, selection, terms.timeoutMs);
      const game = await player.play(round);
      if (game.forfeit) player = undefined;
      games[round - 1] = game;
      terms.onGame(game);
    }
    await player?.finish();
  }

  await Promise.all(Array.from({ length: terms.jobs }, (_, copy) => runCopy(copy + 1)));
  return { bot: bot.name, games: disqualified() ? games.slice(0, trial) : games, disqualified: disqualified() };
}

/** A forfeit's closing `giveup` is the arena's move, not the bot's. */
export function legalMoves({ moves, forfeit }: PlayedGame): number {
  return moves.length - (forfeit ? 1 : 0);
}

function neverMoved(game: PlayedGame): boolean {
  return legalMoves(game) === 0;
}
