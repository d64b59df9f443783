import type { ClueRecord, Stats } from '../../core/history/stats.ts';
import { clip, count, formatNumber, printable } from '../../core/text/wording.ts';
import type { Paint } from '../io/colour.ts';

const LONGEST_BAR = 30;
const CLUES_SHOWN = 8;

export function statsLines(
  { hangman, hiddenWords }: Record<'hangman' | 'hiddenWords', Stats>,
  clues: ClueRecord[],
  paint: Paint,
): string[] {
  return [
    ...gameLines('Hangman', hangman, 'hangman play --daily', '5', paint),
    ...clueLines(clues),
    '',
    ...gameLines('Hidden words', hiddenWords, 'hangman hidden-words --daily', '5+', paint),
  ];
}

function gameLines(name: string, stats: Stats, command: string, mostMisses: string, paint: Paint): string[] {
  const { played, won, streak, bestStreak, dailyStreak, winsByMisses } = stats;
  if (played === 0) return [`${paint.bold(name)}: no game finished yet. Try: ${command}`];
  const most = Math.max(1, ...winsByMisses);
  const bars = winsByMisses.map((wins, misses) => {
    const label = misses === winsByMisses.length - 1 ? mostMisses : String(misses);
    const bar = wins > 0 ? `${paint.green('■'.repeat(Math.ceil((wins / most) * LONGEST_BAR)))} ` : '';
    return `  ${(misses === 0 ? 'Wins by misses' : '').padEnd(16)}${label.padEnd(3)}${bar}${formatNumber(wins)}`;
  });
  const streaks = `Streak ${streak}, best ${bestStreak}. Daily streak ${count(dailyStreak, 'day')}.`;
  return [`${paint.bold(name)}: won ${share(won, played)}. ${streaks}`, ...bars];
}

function clueLines(clues: ClueRecord[]): string[] {
  const lines = clues
    .slice(0, CLUES_SHOWN)
    .map(({ clue, won, played }) => `${clip(printable(clue), 24).padEnd(26)}${share(won, played)}`);
  if (clues.length > CLUES_SHOWN) lines.push(`and ${formatNumber(clues.length - CLUES_SHOWN)} more`);
  return lines.map((line, index) => `  ${(index === 0 ? 'Wins by clue' : '').padEnd(16)}${line}`);
}

function share(won: number, played: number): string {
  return `${formatNumber(won)} of ${formatNumber(played)} (${Math.round((100 * won) / played)}%)`;
}
