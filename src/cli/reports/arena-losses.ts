import { isWon, type PlayedGame } from '../../core/arena/score.ts';
import { MAX_MISSES } from '../../core/hangman/game.ts';
import { clip, printable } from '../../core/text/wording.ts';
import { shellCommand, shellWord } from '../../tools/shell-quote.ts';

const MAX_LOSSES_LISTED = 5;
const LINE_WIDTH = 80;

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
  const play = [
    'play',
    // An answer that starts with a dash would otherwise be read as an option.
    ...(puzzle.startsWith('-') ? [`--answer=${puzzle}`] : ['--answer', puzzle]),
    ...(language ? ['--language', language] : []),
    ...(maxMisses === MAX_MISSES ? [] : ['--misses', maxMisses]),
  ];
  return `${printingCommand(moves)} | ${shellCommand(play, {})}`;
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
