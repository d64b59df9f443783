import { MAX_MISSES } from '../hangman/game.ts';

/** A bot forfeits a game when it exits, is too slow, or keeps sending moves that do not count. */
export type Forfeit = 'exit' | 'timeout' | 'wasted';

export interface GameRecord {
  puzzle: string;
  status: 'won' | 'lost';
  misses: number;
  /** These are only the moves that changed the game, so `play` can replay it from them. */
  moves: string[];
  forfeit?: Forfeit;
}

/** This compares one bot with the first bot, on the same puzzles. */
export interface Comparison {
  onlyFirstWon: number;
  onlyThisWon: number;
  pValue: number;
}

export interface Score {
  won: number;
  lost: number;
  forfeits: number;
  winRate: number;
  interval: [number, number];
  meanMisses: number;
  comparison?: Comparison;
}

/** Scores a bot's games. If the first bot's games are given, it also compares the two bots. */
export function scoreGames(games: GameRecord[], first?: GameRecord[]): Score {
  const wins = games.filter(isWon);
  const lost = games.length - wins.length;
  return {
    won: wins.length,
    lost,
    forfeits: games.filter(({ forfeit }) => forfeit).length,
    winRate: wins.length / games.length,
    interval: winInterval(wins.length, games.length),
    meanMisses: wins.reduce((sum, { misses }) => sum + misses, lost * MAX_MISSES) / games.length,
    comparison: first && compareGames(games, first),
  };
}

export function isWon(game: GameRecord | undefined): boolean {
  return game?.status === 'won';
}

function compareGames(games: GameRecord[], first: GameRecord[]): Comparison {
  const onlyFirstWon = first.filter((game, at) => isWon(game) && !isWon(games[at])).length;
  const onlyThisWon = games.filter((game, at) => isWon(game) && !isWon(first[at])).length;
  return { onlyFirstWon, onlyThisWon, pValue: chanceOfSplit(onlyFirstWon, onlyThisWon) };
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** Returns Wilson's 95% interval for a win rate. It stays accurate with few games, and with rates near 0 or 1. */
export function winInterval(won: number, played: number): [number, number] {
  const centre = won + Z ** 2 / 2;
  const spread = Z * Math.sqrt((won * (played - won)) / played + Z ** 2 / 4);
  const scale = played + Z ** 2;
  // Floating-point rounding would keep the two ends from being exactly 0 and 1.
  return [won === 0 ? 0 : (centre - spread) / scale, won === played ? 1 : (centre + spread) / scale];
}

/** This is McNemar's exact test. It returns the chance that tosses of a fair coin split at least this unevenly. */
export function chanceOfSplit(one: number, other: number): number {
  const tosses = one + other;
  // The chance is kept as a logarithm, because 2 ** -tosses underflows to zero at about a thousand tosses.
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= Math.min(one, other); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}
