import { MAX_MISSES } from '../hangman/game.ts';

export type Forfeit = 'exit' | 'timeout' | 'wasted';

export interface GameRecord {
  puzzle: string;
  status: 'won' | 'lost';
  misses: number;
  /** Only those that changed the game, so that `play` replays it. */
  moves: string[];
  forfeit?: Forfeit;
}

/** One bot against the first, on the same puzzles. */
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

export function scoreOf(games: GameRecord[], first?: GameRecord[]): Score {
  const wins = games.filter(isWon);
  const lost = games.length - wins.length;
  return {
    won: wins.length,
    lost,
    forfeits: games.filter(({ forfeit }) => forfeit).length,
    winRate: wins.length / games.length,
    interval: winInterval(wins.length, games.length),
    meanMisses: wins.reduce((sum, { misses }) => sum + misses, lost * MAX_MISSES) / games.length,
    comparison: first && compare(games, first),
  };
}

export function isWon(game: GameRecord | undefined): boolean {
  return game?.status === 'won';
}

function compare(games: GameRecord[], first: GameRecord[]): Comparison {
  const onlyFirstWon = first.filter((game, at) => isWon(game) && !isWon(games[at])).length;
  const onlyThisWon = games.filter((game, at) => isWon(game) && !isWon(first[at])).length;
  return { onlyFirstWon, onlyThisWon, pValue: chanceOfSplit(onlyFirstWon, onlyThisWon) };
}

/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** Wilson's 95% interval for a win rate, which stays honest with few games and near 0 or 1. */
export function winInterval(won: number, played: number): [number, number] {
  const centre = won + Z ** 2 / 2;
  const spread = Z * Math.sqrt((won * (played - won)) / played + Z ** 2 / 4);
  const scale = played + Z ** 2;
  // Rounding would leave these ends a hair off.
  return [won === 0 ? 0 : (centre - spread) / scale, won === played ? 1 : (centre + spread) / scale];
}

/** McNemar's exact test: how often tosses of a fair coin split at least this unevenly, either way. */
export function chanceOfSplit(one: number, other: number): number {
  const tosses = one + other;
  // In logarithms, because 2 ** -tosses is zero from about a thousand.
  let logChance = -tosses * Math.LN2;
  let tail = 0;
  for (let heads = 0; heads <= Math.min(one, other); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}
