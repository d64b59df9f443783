import { MAX_MISSES } from '../hangman/game.ts';
import { chanceOfSplit, winInterval } from './statistics.ts';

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
