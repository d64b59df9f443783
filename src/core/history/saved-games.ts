import * as z from 'zod/mini';
import type { Game } from '../play/game.ts';
import type { Round } from '../play/round.ts';
import { withPlainApostrophes } from '../text/letters.ts';

export const HISTORY_VERSION = 1;

/** A word list and how it was played, as a line of the history records it. The menu offers the list again from this. */
export const listUseSchema = z.object({
  /** The absolute path. */
  file: z.string(),
  /** The file's size and time of change. `reading` holds only while these stay the same. */
  stamp: z.string(),
  /** The arguments that say how to read the file. */
  reading: z.array(z.string()),
  /** The other options by name, such as `language` and `speak`. */
  options: z.record(z.string(), z.union([z.string(), z.boolean()])),
});

export type ListUse = z.infer<typeof listUseSchema>;

/** One line of the history. A game that is left and resumed gets a new line each time. */
export const savedGameSchema = z.object({
  version: z.literal(HISTORY_VERSION),
  game: z.string(),
  /** The local date on which the line was written, and the date of a daily game. */
  on: z.iso.date(),
  daily: z.optional(z.iso.date()),
  /** The `kind` of the game's origin, such as "list" or "quiz". A line that has this field does not move the streak. */
  practice: z.optional(z.string()),
  /** Only the menu reads this, and checks it then. */
  list: z.optional(z.custom<ListUse>()),
  /** The player who has no name has no such field. */
  player: z.optional(z.string()),
  /** Each game has its own fields here, and checks them when it is resumed. */
  deal: z.object({
    phrase: z.optional(z.string()),
    category: z.nullish(z.string()),
    language: z.optional(z.string().check(z.regex(/^[a-z]+$/))),
  }),
  moves: z.array(z.string()),
  /** These two follow from the moves, but replaying thousands of games would hold up every start. */
  outcome: z.enum(['won', 'lost', 'left', 'passed']),
  misses: z.int().check(z.gte(0)),
  /** The try at the word before it was shown, as it was typed. It is empty if the player asked for help. */
  recalled: z.optional(z.string()),
  /** In a quiz, the word's place and the number of words. */
  round: z.optional(z.int()),
  rounds: z.optional(z.int()),
  /** The first try in the spelling step, as it was typed. */
  spelled: z.optional(z.string()),
});

export type SavedGame = z.infer<typeof savedGameSchema>;

/** What a line says of how its game went. */
export type GameResult = Pick<SavedGame, 'moves' | 'outcome' | 'misses'>;

/** An unfinished game is `left`, or `passed` if its answer was shown. */
export function gameResult<State>(game: Game<State>, round: Round<State>, unfinished: 'left' | 'passed'): GameResult {
  const { status, misses } = game.view(round.state);
  return { moves: [...round.moves], outcome: status === 'playing' ? unfinished : status, misses };
}

/** Two names are one player's if their keys are the same. Capitals add a dot to the Turkish i, and drop Greek stress marks. */
export function playerKey(name: string): string {
  return withPlainApostrophes(name)
    .toUpperCase()
    .normalize('NFD')
    .replace(/(?<=I)\u0307|(?<=[Α-Ω])[\u0300-\u036f]+/g, '')
    .replace(/\s+/g, ' ');
}

export interface Player {
  /** The name as it was last written. It is empty for the player who has none. */
  name: string;
  games: SavedGame[];
}

/** Divides the games among their players. The map's keys come from `playerKey`. */
export function playersOf(games: readonly SavedGame[]): Map<string, Player> {
  const players = new Map<string, Player>();
  let player: Player | undefined;
  for (const game of games) {
    const name = game.player ?? '';
    // A key is slow to make, and most lines have the name of the line before.
    if (name !== player?.name) {
      const key = playerKey(name);
      player = players.get(key) ?? { name, games: [] };
      players.set(key, Object.assign(player, { name }));
    }
    player.games.push(game);
  }
  return new Map([...players].sort(([one], [other]) => (one < other ? -1 : 1)));
}

export function gamesOf(games: readonly SavedGame[], name: string): SavedGame[] {
  return playersOf(games).get(playerKey(name))?.games ?? [];
}

/** Finds the games that were left midway and have not been finished or passed over since, the latest first. */
export function findLeftGames(games: readonly SavedGame[]): SavedGame[] {
  // Comparing whole deals is slow, so it is done only for the puzzles that have been left at some time.
  const puzzles = new Set(games.filter(({ outcome }) => outcome === 'left').map(puzzleOf));
  const left = new Map<string, SavedGame>();
  for (const game of games.filter((one) => puzzles.has(puzzleOf(one)))) {
    const key = JSON.stringify(game.deal);
    left.delete(key);
    if (game.outcome === 'left') left.set(key, game);
  }
  return [...left.values()].reverse();
}

/** Returns what identifies a game's puzzle: the phrase in Hangman, and the seed in hidden words. */
function puzzleOf({ deal }: SavedGame): unknown {
  return deal.phrase ?? (deal as { seed?: unknown }).seed;
}

/** Finds the latest line of a daily game. If two terminals both finished the game, the first result counts. */
export function dailyProgress(games: readonly SavedGame[], date: string): SavedGame | undefined {
  const lines = games.filter(({ daily }) => daily === date);
  return lines.find(isFinished) ?? lines.at(-1);
}

/** Tells whether the line is a game that was played to its end. A recall with no moves is no game. */
export function isFinished({ outcome, recalled, moves }: SavedGame): boolean {
  return (outcome === 'won' || outcome === 'lost') && (recalled === undefined || moves.length > 0);
}

export function sameDeal(one: object, other: object): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
