import { type Comparison, isWon, type Score, scoreGames } from '../../core/arena/score.ts';
import { clueKey } from '../../core/clues.ts';
import { ALPHABET } from '../../core/text/letters.ts';
import { clip, count, formatNumber, printable } from '../../core/text/wording.ts';
import { type BotResult, countLegalMoves } from '../../tools/arena/arena.ts';
import type { PlayedGame } from '../../tools/arena/bot-player.ts';
import type { Paint } from '../io/colour.ts';
import { widthOf } from '../screens/text.ts';
import { faultLines } from './arena-faults.ts';

const MAX_CLUE_ROWS = 6;

/** Returns the text report. It fits 80x24 with two bots. The verdict comes last, so that it never scrolls out of view. */
export function arenaLines(runs: BotResult[], seed: number | undefined, paint: Paint): string[] {
  const scores = scoreRuns(runs);
  const heading = count(runs[0]?.games.length ?? 0, 'puzzle') + (seed === undefined ? '' : `, seed ${seed}`);
  const scoreRows = [
    [heading, 'Won', 'Rate', '95% interval', 'Misses', 'A move'],
    ...runs.map((run, at) => scoreRow(botLabel(at), run, scores[at] as Score)),
  ];
  const verdicts = scores.flatMap(({ comparison }, at) => {
    if (!comparison) return [];
    const [finding, evidence] = verdict(botLabel(0), botLabel(at), comparison);
    return [paint.bold(finding), evidence];
  });
  return [
    [...formatTable(scoreRows), 'On more puzzles like these, expect a win rate within the interval.'],
    formatTable(winsByClue(runs)),
    runs.flatMap(({ games }, at) => faultLines(botLabel(at), games)),
    verdicts,
  ].flatMap((section, at) => (at > 0 && section.length > 0 ? ['', ...section] : section));
}

/** Returns the JSON report. It holds no timings, so the same bots on the same puzzles give the same bytes. */
export function arenaJson(runs: BotResult[], seed: number | undefined): object {
  const scores = scoreRuns(runs);
  const bots = runs.map(({ bot, games }, at) => ({
    bot,
    ...scores[at],
    games: games.map(({ puzzle, status, misses, moves, forfeit }) => ({ puzzle, status, misses, moves, forfeit })),
  }));
  return { puzzles: runs[0]?.games.length, seed, bots };
}

export function botLabel(index: number): string {
  return ALPHABET[index] ?? String(index + 1);
}

function scoreRuns(runs: BotResult[]): Score[] {
  return runs.map(({ games }, at) => scoreGames(games, at > 0 ? runs[0]?.games : undefined));
}

function scoreRow(label: string, { bot, games }: BotResult, { won, winRate, interval, meanMisses }: Score): string[] {
  const sum = (part: (game: PlayedGame) => number): number => games.reduce((total, game) => total + part(game), 0);
  const ms = sum(({ waitedMs }) => waitedMs) / sum((game) => countLegalMoves(game) + game.wasted);
  const time = ms < 999.5 ? `${ms.toFixed(ms < 1 ? 2 : ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
  // A long command is cut in the middle, because commands usually differ at their ends.
  const name = printable(bot).replace(/^(.{10}).{2,}(.{15})$/u, '$1…$2');
  const range = interval.map(percent).join(' to ');
  return [`${label}  ${name}`, formatNumber(won), percent(winRate), range, meanMisses.toFixed(2), time];
}

function winsByClue(runs: BotResult[]): string[][] {
  const clues = new Map<string, { name: string; rounds: number[] }>();
  runs[0]?.games.forEach(({ category }, round) => {
    const key = clueKey(category ?? '');
    const clue = clues.get(key) ?? { name: category ?? '(none)', rounds: [] };
    clue.rounds.push(round);
    clues.set(key, clue);
  });
  if (clues.size === 1 && clues.has('')) return [];
  const rows = [...clues.values()].sort((one, other) => other.rounds.length - one.rounds.length);
  if (rows.length > MAX_CLUE_ROWS) {
    const rest = rows.splice(MAX_CLUE_ROWS - 1);
    rows.push({ name: `(${count(rest.length, 'other')})`, rounds: rest.flatMap(({ rounds }) => rounds) });
  }
  return [
    ['Wins by clue', 'Puzzles', ...runs.map((_, at) => botLabel(at))],
    ...rows.map(({ name, rounds }) => [
      clip(printable(name), 24),
      formatNumber(rounds.length),
      ...runs.map(({ games }) => formatNumber(rounds.filter((round) => isWon(games[round])).length)),
    ]),
  ];
}

function percent(fraction: number): string {
  return `${(fraction * 100).toFixed(1)}%`;
}

/** Aligns the first column to the left, and the others, which hold figures, to the right. */
function formatTable(rows: string[][]): string[] {
  const padding = (cell: string, column: number): string =>
    ' '.repeat(Math.max(...rows.map((row) => widthOf(row[column] ?? ''))) - widthOf(cell));
  return rows.map((row) =>
    row.map((cell, at) => (at ? padding(cell, at) + cell : cell + padding(cell, at))).join('  '),
  );
}

/** A bot is called better only if luck would give its lead less often than this. */
const SIGNIFICANT = 0.05;

/** Returns two sentences: which of two bots is better, and the games that show it. */
export function verdict(first: string, other: string, comparison: Comparison): [string, string] {
  const { onlyFirstWon, onlyThisWon, pValue } = comparison;
  if (onlyFirstWon + onlyThisWon === 0) {
    return [`${first} and ${other} are level.`, 'They won and lost the very same games.'];
  }
  const [ahead, behind] = onlyThisWon > onlyFirstWon ? [other, first] : [first, other];
  const [more, fewer] = [Math.max(onlyFirstWon, onlyThisWon), Math.min(onlyFirstWon, onlyThisWon)];
  const split = `${ahead} won ${count(more, 'game')} that ${behind} lost, and ${behind} won ${formatNumber(fewer)} that ${ahead} lost`;
  if (more === fewer) return [`${first} and ${other} are level.`, `${split}.`];
  const odds = `luck gives such a gap ${howOften(pValue)}`;
  return [
    pValue < SIGNIFICANT
      ? `${ahead} is better than ${behind}: ${odds}.`
      : `${ahead} leads ${behind}, but it could be chance: ${odds}.`,
    `${split}.`,
  ];
}

function howOften(chance: number): string {
  if (chance < 0.001) return 'under 0.1% of the time';
  return `${(chance * 100).toFixed(chance < 0.1 ? 1 : 0)}% of the time`;
}
