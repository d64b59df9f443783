import type { SavedGame } from '../../core/history/saved-games.ts';
import { allStats, type ClueRecord, type Stats, winsByClue } from '../../core/history/stats.ts';
import { count, formatNumber, printable } from '../../core/text/wording.ts';
import type { Paint } from '../io/colour.ts';
import { padded, shortened, spaces, wrap } from '../screens/text.ts';

const LONGEST_BAR = 30;
const LONGEST_CLUE = 24;
const CLUES_SHOWN = 8;
const LABEL_WIDTH = 16;
/** In a narrower window, the label of each table goes above the table and not beside it. */
const WIDE_WINDOW = 70;

/** Describes the history of both games. The home menu gives the width of its window. */
export function statsLines(games: readonly SavedGame[], today: string, paint: Paint, columns = Infinity): string[] {
  const { hangman, hiddenWords } = allStats(games, today);
  const { meanScore, bestScore } = hiddenWords;
  const clues = winsByClue(games.filter(({ game }) => game === 'hangman'));
  const scores = meanScore === null ? [] : [`${Math.round(meanScore)} on average, best ${bestScore}`];
  return [
    ...gameLines('Hangman', hangman, 'hangman play --daily', paint, columns),
    ...labelled('Wins by clue', clueLines(clues, columns), columns),
    '',
    ...gameLines('Hidden words', hiddenWords, 'hangman hidden-words --daily', paint, columns),
    ...labelled('Score', scores, columns),
  ];
}

function gameLines(name: string, stats: Stats, command: string, paint: Paint, columns: number): string[] {
  const { played, won, streak, bestStreak, dailyStreak, winsByMisses } = stats;
  const summary = (...sentences: string[]): string[] =>
    (columns < WIDE_WINDOW ? sentences : [sentences.join(' ')])
      .flatMap((text) => wrap(text, columns))
      .map((line) => line.replace(name, paint.bold(name)));
  if (played === 0) return summary(`${name}: no game finished yet.`, `Try: ${command}`);
  const most = Math.max(1, ...winsByMisses);
  const longestBar = Math.min(LONGEST_BAR, Math.max(1, columns - 16));
  const bars = winsByMisses.map((wins, misses) => {
    const label = misses === winsByMisses.length - 1 ? `${misses}+` : String(misses);
    const bar = wins > 0 ? `${paint.green('■'.repeat(Math.ceil((wins / most) * longestBar)))} ` : '';
    return `${label.padEnd(3)}${bar}${formatNumber(wins)}`;
  });
  return [
    ...summary(
      `${name}: won ${formatShare(won, played)}.`,
      `Streak ${streak}, best ${bestStreak}. Daily streak ${count(dailyStreak, 'day')}.`,
    ),
    ...labelled('Wins by misses', bars, columns),
  ];
}

function clueLines(clues: ClueRecord[], columns: number): string[] {
  const shown = clues.slice(0, CLUES_SHOWN);
  const shares = shown.map(({ won, played }) => formatShare(won, played));
  const width = Math.max(4, Math.min(LONGEST_CLUE, columns - 4 - Math.max(...shares.map(({ length }) => length))));
  const lines = shown.map(({ clue }, index) => padded(shortened(printable(clue), width), width + 2) + shares[index]);
  return clues.length > CLUES_SHOWN ? [...lines, `and ${formatNumber(clues.length - CLUES_SHOWN)} more`] : lines;
}

function labelled(label: string, lines: string[], columns: number): string[] {
  if (columns < WIDE_WINDOW) return lines.length > 0 ? [label, ...lines.map((line) => `  ${line}`)] : [];
  return lines.map((line, index) => `  ${index === 0 ? label.padEnd(LABEL_WIDTH) : spaces(LABEL_WIDTH)}${line}`);
}

function formatShare(won: number, played: number): string {
  return `${formatNumber(won)} of ${formatNumber(played)} (${Math.round((100 * won) / played)}%)`;
}
