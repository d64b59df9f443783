// What went wrong for a bot: its forfeits, its wasted moves and its losses.
import type { PlayedGame } from '../../core/arena/played-game.ts';
import { isWon } from '../../core/arena/score.ts';
import { MAX_MISSES } from '../../core/hangman/game.ts';
import { clip, count, formatNumber, printable, quote } from '../../core/text/wording.ts';
import type { BotResult } from '../../tools/arena/arena.ts';
import { MAX_WASTED_MOVES } from '../../tools/arena/bot-player.ts';
import { shellCommand, shellWord, toArguments } from '../../tools/shell-quote.ts';

const MAX_LOSSES_LISTED = 5;
const LINE_WIDTH = 80;
const FORFEITS = { exit: 'exited', timeout: 'timed out', wasted: 'wasted moves' };

/** A shell exits with one of these codes when it cannot run a command. */
const SHELL_FAILURES = new Map([
  [126, 'it cannot be run; name its interpreter, or make it executable'],
  [127, 'its command was not found'],
]);

/** Describes a bot's forfeits and wasted moves. It returns no lines for a bot that had neither. */
export function faultLines(label: string, games: PlayedGame[]): string[] {
  const forfeits = games.filter(({ forfeit }) => forfeit);
  const causes = Object.entries(FORFEITS).flatMap(([cause, how]) => {
    const { length } = forfeits.filter(({ forfeit }) => forfeit === cause);
    return length > 0 ? `${how} in ${formatNumber(length)}` : [];
  });
  const wasted = games.reduce((sum, game) => sum + game.wasted, 0);
  const example = clip(printable(firstWasted(games)), 20);
  return [
    forfeits.length > 0 ? `${label} forfeited ${count(forfeits.length, 'game')}: it ${causes.join(', ')}.` : [],
    wasted > 0 ? `${label} sent ${count(wasted, 'illegal or repeated move')}, starting with ${quote(example)}.` : [],
  ].flat();
}

export function explainDisqualification({ bot, games }: BotResult): string {
  const reasons = [...new Set(games.map(explainForfeit))].join('; ');
  const when = games.length > 1 ? `${games.length} games` : 'game';
  return `${quote(bot)} made no legal move in its first ${when}: ${reasons}`;
}

function explainForfeit(game: PlayedGame): string {
  if (game.forfeit === 'timeout') {
    return 'it timed out; end each move with a newline and flush the output, or raise --timeout';
  }
  if (game.forfeit === 'wasted') {
    const advice = 'a move is one letter, solve ANSWER or giveup, and anything else belongs on stderr';
    return `it wasted ${MAX_WASTED_MOVES} moves in a row, starting with ${quote(firstWasted([game]))}; ${advice}`;
  }
  if (game.exitCode === undefined) return 'it was killed, or closed its output';
  return SHELL_FAILURES.get(game.exitCode) ?? `it exited with code ${game.exitCode}`;
}

function firstWasted(games: PlayedGame[]): string {
  return games.find(({ wasted }) => wasted > 0)?.firstWasted ?? '';
}

/** Lists as many of a bot's first losses as fit on a line, and then the command that replays the first. */
export function lossLines(label: string, games: PlayedGame[]): string[] {
  const losses = games.filter((game) => !isWon(game));
  if (!losses[0]) return [];
  const names = losses.slice(0, MAX_LOSSES_LISTED).map(({ puzzle }) => clip(printable(puzzle), 30));
  const describe = (): string =>
    losses.length === 1
      ? `${label} lost only ${names[0]}. To replay it:`
      : `${label} first lost ${names.join(', ')}. To replay the first:`;
  while (describe().length > LINE_WIDTH && names.length > 1) names.pop();
  return [describe(), `  ${printable(replayCommand(losses[0]))}`];
}

/** Returns a shell command that plays a lost game again. It needs neither the bot nor the file that held the puzzle. */
function replayCommand({ puzzle, moves, maxMisses, language }: PlayedGame): string {
  const options = toArguments({ answer: puzzle, language, misses: maxMisses === MAX_MISSES ? undefined : maxMisses });
  return `${printingCommand(moves)} | ${shellCommand(['play', ...options])}`;
}

/**
 * Returns a command that prints the moves, one on each line. A wrong answer can be any text. If it is too long to show or
 * cannot be quoted, `giveup` takes its place, and leaves the same board.
 */
function printingCommand(moves: string[]): string {
  const lines = moves.map((move) => (move.length <= LINE_WIDTH && move === printable(move) ? move : 'giveup'));
  if (process.platform !== 'win32') {
    return `printf '%s\\n' ${lines.map((line) => (line.includes(' ') ? shellWord(line) : line)).join(' ')}`;
  }
  // Windows has no printf, and its echo does not write UTF-8.
  const plainLines = lines.map((line) => (/^[\p{L}\p{N} ,.-]+$/u.test(line) ? line : 'giveup'));
  return `node -p "'${plainLines.join('\\n')}'"`;
}
