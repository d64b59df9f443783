import * as z from 'zod/mini';
import { MAX_MISSES } from '../hangman/game.ts';

const wholeNumber = z.int().check(z.gte(0));

/** One line of the arena's log. */
export const loggedGameSchema = z.object({
  bot: z.string(),
  /** This is the puzzle's place in its set or list. */
  number: z.nullable(z.int()),
  puzzle: z.string(),
  clue: z.nullable(z.string()),
  status: z.enum(['won', 'lost']),
  misses: wholeNumber,
  /** These are only the moves that changed the game, so `play` can replay it from them. */
  moves: z.array(z.string()),
  /** A bot forfeits a game when it exits, is too slow, or keeps sending moves that do not count. */
  forfeit: z.optional(z.enum(['exit', 'timeout', 'wasted'])),
  /** This is how long the arena waited for the moves that the bot sent. */
  milliseconds: z.number().check(z.gte(0)),
  maxMisses: z._default(wholeNumber, MAX_MISSES),
  language: z.optional(z.string()),
  /** This counts the wasted moves, and `firstWasted` holds the start of the first one. */
  wasted: z._default(wholeNumber, 0),
  firstWasted: z.optional(z.string()),
});

export type LoggedGame = z.infer<typeof loggedGameSchema>;

export interface PlayedGame extends Omit<LoggedGame, 'bot'> {
  /** This is the game's place in the run, from 1. Every bot gets the same puzzle in the same round. */
  round: number;
  category: string | null;
  exitCode?: number;
}
