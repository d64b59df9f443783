import type { PlayedGame } from './played-game.ts';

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
export function scoreGames(games: PlayedGame[], first?: PlayedGame[]): Score {
  const won = games.filter(isWon).length;
  return {
    won,
    lost: games.length - won,
    forfeits: games.filter(({ forfeit }) => forfeit).length,
    winRate: won / games.length,
    interval: winInterval(won, games.length),
    meanMisses: games.reduce((sum, game) => sum + (isWon(game) ? game.misses : game.maxMisses), 0) / games.length,
    comparison: first && compareGames(games, first),
  };
}

export function isWon(game: PlayedGame): boolean {
  return game.status === 'won';
}

/** Only the rounds that both bots played count. In an interrupted run there may be none. */
function compareGames(games: PlayedGame[], first: PlayedGame[]): Comparison | undefined {
  const firstWon = new Map(first.map((game) => [game.round, isWon(game)]));
  const shared = games.filter(({ round }) => firstWon.has(round));
  if (shared.length === 0) return undefined;
  const onlyFirstWon = shared.filter((game) => !isWon(game) && firstWon.get(game.round)).length;
  const onlyThisWon = shared.filter((game) => isWon(game) && !firstWon.get(game.round)).length;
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
