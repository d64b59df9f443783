import type { PlayedGame } from '../../core/arena/played-game.ts';
import { type Comparison, isWon, type Score, scoreGames } from '../../core/arena/score.ts';
import { clueKey } from '../../core/clues.ts';
import { clip, count, formatNumber, printable } from '../../core/text/wording.ts';
import { type BotResult, countLegalMoves } from '../../tools/arena/arena.ts';
import type { Paint } from '../io/colour.ts';
import { widthOf } from '../screens/text.ts';
import { faultLines, lossLines } from './arena-faults.ts';

const MAX_CLUE_ROWS = 5;

export interface ArenaResults {
  /** The set or list that was played. */
  source: string;
  /** This is how many puzzles each bot was to play. */
  puzzles: number;
  seed?: number;
  interrupted: boolean;
  /** Each of these bots has played at least one game. */
  runs: (BotResult & { baseline?: boolean; fromLog: number })[];
}

/** Returns the text report. The verdict comes last, so that it never scrolls out of view. */
export function arenaLines({ source, puzzles, seed, interrupted, runs }: ArenaResults, paint: Paint): string[] {
  if (runs.length === 0) return ['Interrupted before any game had ended.'];
  const scores = scoreRuns(runs);
  const heading = count(puzzles, 'puzzle') + (seed === undefined ? '' : `, seed ${seed}`);
  const scoreRows = [
    [heading, 'Won', 'Rate', '95% interval', 'Misses', 'A move'],
    ...runs.map((run, at) => scoreRow(botLabel(at), run, scores[at] as Score, puzzles)),
  ];
  const verdicts = scores.flatMap(({ comparison }, at) => {
    if (!comparison) return [];
    const [finding, evidence] = verdict(botLabel(0), botLabel(at), comparison);
    return [paint.bold(finding), evidence];
  });
  const logged = runs.flatMap(({ fromLog, games }, at) =>
    fromLog ? `${formatNumber(fromLog)} of ${botLabel(at)}'s ${count(games.length, 'game')} came from the log.` : [],
  );
  const sections = [
    interrupted ? [paint.bold('Interrupted: this is a partial report, of the games that had ended.')] : [],
    [
      `Played ${printable(source)}.`,
      ...logged,
      ...formatTable(scoreRows),
      'On more puzzles like these, expect a win rate within the interval.',
    ],
    formatTable(winsByClue(runs)),
    runs.flatMap(({ games }, at) => [...faultLines(botLabel(at), games), ...lossLines(botLabel(at), games)]),
    verdicts,
  ];
  return sections.flatMap((section) => (section.length > 0 ? ['', ...section] : [])).slice(1);
}

/** Returns the JSON report. It holds no timings, so the same bots on the same puzzles give the same bytes. */
export function arenaJson({ puzzles, seed, interrupted, runs }: ArenaResults): object {
  const scores = scoreRuns(runs);
  const bots = runs.map(({ bot, baseline, games }, at) => ({
    bot,
    baseline: baseline || undefined,
    ...scores[at],
    games: games.map(({ number, puzzle, clue, status, misses, moves, forfeit }) => {
      return { number, puzzle, clue, status, misses, moves, forfeit };
    }),
  }));
  return { puzzles, seed, interrupted: interrupted || undefined, bots };
}

/** The bots are called A to Z, and any more are called by their numbers. */
export function botLabel(index: number): string {
  return index < 26 ? String.fromCharCode('A'.charCodeAt(0) + index) : String(index + 1);
}

function scoreRuns(runs: BotResult[]): Score[] {
  return runs.map(({ games }, at) => scoreGames(games, at > 0 ? runs[0]?.games : undefined));
}

function scoreRow(label: string, { bot, games }: BotResult, score: Score, puzzles: number): string[] {
  // A long command is cut in the middle, because commands usually differ at their ends.
  const name = printable(bot).replace(/^(.{10}).{2,}(.{15})$/u, '$1…$2');
  // The rate is rounded down, so that the bot passes when the printed rate is given as --min-win-rate.
  const rate = Math.floor((score.won * 1000) / games.length) / 1000;
  return [
    `${label}  ${name}`,
    formatWins(games, puzzles),
    formatPercent(rate),
    score.interval.map(formatPercent).join(' to '),
    score.meanMisses.toFixed(2),
    formatTimePerMove(games),
  ];
}

/** If the bot has not played all of these puzzles, the result also says how many it has played. */
function formatWins(games: PlayedGame[], puzzles: number): string {
  const won = formatNumber(games.filter(isWon).length);
  return games.length === puzzles ? won : `${won}/${formatNumber(games.length)}`;
}

function formatTimePerMove(games: PlayedGame[]): string {
  const moves = games.reduce((sum, game) => sum + countLegalMoves(game) + game.wasted, 0);
  if (moves === 0) return '-';
  const ms = games.reduce((sum, game) => sum + game.milliseconds, 0) / moves;
  return ms < 999.5 ? `${ms.toFixed(ms < 1 ? 2 : ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

function winsByClue(runs: BotResult[]): string[][] {
  const clues = new Map<string, { name: string; rounds: Set<number> }>();
  for (const { category, round } of runs.flatMap(({ games }) => games)) {
    const key = clueKey(category ?? '');
    const clue = clues.get(key) ?? { name: category ?? '(none)', rounds: new Set() };
    clue.rounds.add(round);
    clues.set(key, clue);
  }
  if (clues.size === 1 && clues.has('')) return [];
  const rows = [...clues.values()].sort((one, other) => other.rounds.size - one.rounds.size);
  if (rows.length > MAX_CLUE_ROWS) {
    const rest = rows.splice(MAX_CLUE_ROWS - 1);
    rows.push({ name: `(${count(rest.length, 'other')})`, rounds: new Set(rest.flatMap(({ rounds }) => [...rounds])) });
  }
  return [
    ['Wins by clue', 'Puzzles', ...runs.map((_, at) => botLabel(at))],
    ...rows.map(({ name, rounds }) => {
      const gamesOfEachBot = runs.map(({ games }) => games.filter(({ round }) => rounds.has(round)));
      const wins = gamesOfEachBot.map((games) => formatWins(games, rounds.size));
      return [clip(printable(name), 24), formatNumber(rounds.size), ...wins];
    }),
  ];
}

function formatPercent(fraction: number): string {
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
  const [ahead, behind] = onlyThisWon > onlyFirstWon ? [other, first] : [first, other];
  const [more, fewer] = [Math.max(onlyFirstWon, onlyThisWon), Math.min(onlyFirstWon, onlyThisWon)];
  const split = `${ahead} won ${count(more, 'game')} that ${behind} lost, and ${behind} won ${formatNumber(fewer)} that ${ahead} lost.`;
  if (more === fewer) return [`${first} and ${other} are level.`, split];
  const finding =
    pValue < SIGNIFICANT ? `${ahead} is better than ${behind}` : `${ahead} leads ${behind}, but it could be chance`;
  return [`${finding}: luck gives such a gap ${howOften(pValue)} of the time.`, split];
}

function howOften(chance: number): string {
  if (chance < 0.001) return 'under 0.1%';
  return `${(chance * 100).toFixed(chance < 0.1 ? 1 : 0)}%`;
}
