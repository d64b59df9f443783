import { scoreOf } from '../hidden-words/board.ts';
import { dayNumber } from '../play/daily.ts';
import { isFinished, type SavedGame } from './saved-games.ts';

/** `winsByMisses` has this many entries. The last entry counts every win with that many misses or more. */
const MISS_COUNTS = 6;

export interface Stats {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  dailyStreak: number;
  winsByMisses: number[];
}

/** The scores of finished games of hidden words. Both are null if there is no such game. */
type Scores = Record<'meanScore' | 'bestScore', number | null>;

/** Sums up the whole history. This is what `stats --json` prints. */
export function allStats(games: readonly SavedGame[], today: string): { hangman: Stats; hiddenWords: Stats & Scores } {
  const gamesOf = (name: string): SavedGame[] => games.filter(({ game }) => game === name);
  const hiddenWords = gamesOf('hidden-words');
  return {
    hangman: statsOf(gamesOf('hangman'), today),
    hiddenWords: { ...statsOf(hiddenWords, today), ...scoresOf(hiddenWords) },
  };
}

/** Sums up the saved games of one kind. They must be in the order in which they were played. */
export function statsOf(games: readonly SavedGame[], today: string): Stats {
  const finished = games.filter(isFinished);
  const winsByMisses = Array<number>(MISS_COUNTS).fill(0);
  let [won, streak, bestStreak] = [0, 0, 0];
  for (const { outcome, misses, practice } of finished) {
    if (!practice) streak = outcome === 'won' ? streak + 1 : 0;
    if (outcome !== 'won') continue;
    won++;
    bestStreak = Math.max(bestStreak, streak);
    (winsByMisses[Math.min(misses, MISS_COUNTS - 1)] as number)++;
  }
  return { played: finished.length, won, streak, bestStreak, dailyStreak: dailyStreak(finished, today), winsByMisses };
}

/** A line holds no score. It holds only the moves that changed the game, so each hint among them was a hint used. */
function scoresOf(games: readonly SavedGame[]): Scores {
  const scores = games.filter(isFinished).map(({ outcome, misses, moves }) => {
    const hintsUsed = moves.filter((move) => move.startsWith('HINT')).length;
    return scoreOf({ misses, hintsUsed, status: outcome === 'won' ? 'won' : 'lost' });
  });
  if (scores.length === 0) return { meanScore: null, bestScore: null };
  return {
    meanScore: scores.reduce((sum, score) => sum + score) / scores.length,
    bestScore: scores.reduce((best, score) => Math.max(best, score)),
  };
}

/** Counts the days in a row whose daily game was won on that day. Today does not count against it until it is lost. */
function dailyStreak(finished: SavedGame[], today: string): number {
  const wins = new Map<number, boolean>();
  for (const { daily, on, outcome } of finished) {
    const day = daily && dayNumber(daily);
    if (day && !wins.has(day)) wins.set(day, outcome === 'won' && on === daily);
  }
  const last = dayNumber(today) - (wins.has(dayNumber(today)) ? 0 : 1);
  let days = 0;
  while (wins.get(last - days)) days++;
  return days;
}

export interface ClueRecord {
  clue: string;
  played: number;
  won: number;
}

/** Counts the games and wins for each clue, with the most played clue first. */
export function winsByClue(games: readonly SavedGame[]): ClueRecord[] {
  const records = new Map<string, ClueRecord>();
  for (const { deal, outcome } of games.filter(isFinished)) {
    if (!deal.category) continue;
    const record = records.get(deal.category) ?? { clue: deal.category, played: 0, won: 0 };
    record.played++;
    if (outcome === 'won') record.won++;
    records.set(deal.category, record);
  }
  return [...records.values()].sort((one, other) => other.played - one.played);
}
