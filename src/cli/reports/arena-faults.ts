import { FORFEITS, type PlayedGame } from '../../core/arena/score.ts';
import { clip, count, formatNumber, printable, quote } from '../../core/text/wording.ts';
import type { BotResult } from '../../tools/arena/arena.ts';
import { MAX_WASTED_MOVES } from '../../tools/arena/bot-player.ts';

/** A shell exits with one of these codes when it cannot run a command. */
const SHELL_FAILURES = new Map([
  [126, 'it cannot be run; name its interpreter, or make it executable'],
  [127, 'its command was not found'],
]);

/** Describes a bot's forfeits and wasted moves. It returns no lines for a bot that had neither. */
export function faultLines(label: string, games: PlayedGame[]): string[] {
  const forfeits = games.filter(({ forfeit }) => forfeit);
  const causes = FORFEITS.flatMap((cause) => {
    const { length } = forfeits.filter(({ forfeit }) => forfeit === cause);
    const how = { exit: 'exited', timeout: 'timed out', wasted: 'wasted moves' }[cause];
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
