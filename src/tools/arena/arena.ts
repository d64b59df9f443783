import type { Selection } from '../../core/hangman/choose.ts';
import type { Bot } from './bot.ts';
import { type PlayedGame, type Seat, seatBot } from './seat.ts';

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
export async function runBot(bot: Bot, { rounds, deal }: Selection, terms: Terms): Promise<BotResult> {
  const games: PlayedGame[] = [];
  const trial = Math.min(TRIAL_GAMES, rounds);
  const disqualified = (): boolean => games.slice(0, trial).filter(neverMoved).length === trial;

  // Each copy takes every nth puzzle, not the next free one, so that a bot with a memory scores the same each time.
  async function runCopy(first: number): Promise<void> {
    let seat: Seat | undefined;
    for (let round = first; round <= rounds && !disqualified(); round += terms.jobs) {
      seat ??= seatBot(bot, terms.timeoutMs);
      const game = await seat.play(deal(round), { round, rounds });
      if (game.forfeit) seat = undefined;
      games[round - 1] = game;
      terms.onGame(game);
    }
    await seat?.leave();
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
