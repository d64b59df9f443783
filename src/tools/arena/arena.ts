import { once } from 'node:events';
import type { PlayedGame } from '../../core/arena/played-game.ts';
import type { Selection } from '../../core/hangman/selection.ts';
import type { HangmanBoard } from '../../core/play/protocol.ts';
import { yieldToEventLoop } from '../files/progress.ts';
import { loadSolver } from '../solver.ts';
import { BotPlayer, type RunningBot } from './bot-player.ts';

export interface Bot {
  name: string;
  start(): Promise<RunningBot>;
}

/** Returns the solver as a bot. It runs inside this process, which is faster than starting another. */
export function builtInBot(): Bot {
  const solver = loadSolver();
  return {
    name: 'built-in',
    async start() {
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
  /** These games come from a log, and are not played again. */
  earlierGames?: PlayedGame[];
  /** When this signal aborts, the bot is killed and the games that have finished are returned. */
  signal?: AbortSignal;
  /** This is called for each new game. A game with no legal move is passed on only after the bot has passed its trial. */
  onGame(game: PlayedGame): void;
}

export interface BotResult {
  bot: string;
  /** The games are in the order of the selection. After an interruption, some are missing. */
  games: PlayedGame[];
  /** If the bot is disqualified, `games` holds only its trial games. */
  disqualified: boolean;
}

/** Plays one bot through a selection. */
export async function runBot(bot: Bot, selection: Selection, options: RunOptions): Promise<BotResult> {
  const { jobs, timeoutMs, earlierGames = [], signal, onGame } = options;
  const games = new Map(earlierGames.map((game) => [game.round, game]));
  const trialRounds = Array.from({ length: Math.min(TRIAL_GAMES, selection.rounds) }, (_, at) => at + 1);
  const trialGames = (): PlayedGame[] => trialRounds.flatMap((round) => games.get(round) ?? []);
  const isDisqualified = (): boolean => trialGames().filter(neverMoved).length === trialRounds.length;
  const players = new Set<BotPlayer>();
  const heldBack: PlayedGame[] = [];
  let stopped = signal?.aborted ?? false;

  // A bot that cannot play at all must leave nothing in the log, or it would stay disqualified after it is repaired.
  function record(game: PlayedGame): void {
    games.set(game.round, game);
    if (neverMoved(game)) heldBack.push(game);
    else onGame(game);
    if (!trialGames().every(neverMoved)) for (const held of heldBack.splice(0)) onGame(held);
  }

  // Each copy takes every nth puzzle, not the next free one, so that a bot with a memory scores the same each time.
  async function runCopy(first: number): Promise<void> {
    let player: BotPlayer | undefined;
    for (let round = first; round <= selection.rounds && !stopped && !isDisqualified(); round += jobs) {
      if (games.has(round)) continue;
      player ??= new BotPlayer(await bot.start(), selection, timeoutMs);
      if (stopped) return player.kill();
      players.add(player);
      const game = await player.play(round);
      if (stopped) return;
      record(game);
      if (game.forfeit) {
        players.delete(player);
        player = undefined;
      }
    }
    await player?.finish();
  }

  const finished = new AbortController();
  try {
    const copies = Promise.all(Array.from({ length: jobs }, (_, copy) => runCopy(copy + 1)));
    await Promise.race(signal ? [copies, once(signal, 'abort', { signal: finished.signal })] : [copies]);
  } finally {
    // After an interruption or an error, some copies are still playing.
    stopped = true;
    finished.abort();
    await Promise.all([...players].map((player) => player.kill()));
  }
  const inOrder = [...games.values()].sort((one, other) => one.round - other.round);
  return { bot: bot.name, games: isDisqualified() ? trialGames() : inOrder, disqualified: isDisqualified() };
}

/** Counts the bot's own moves. The `giveup` that ends a forfeited game is the arena's move. */
export function countLegalMoves({ moves, forfeit }: PlayedGame): number {
  return moves.length - (forfeit ? 1 : 0);
}

/** A puzzle with nothing to guess is won without a move, so only a forfeit counts here. */
function neverMoved(game: PlayedGame): boolean {
  return game.forfeit !== undefined && countLegalMoves(game) === 0;
}
