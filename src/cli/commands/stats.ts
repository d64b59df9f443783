import { defineCommand } from '../args/command.ts';
import { playerOption, today } from '../args/game-options.ts';
import { flag } from '../args/options.ts';
import { print, toJson } from '../io/output.ts';
import { readPlayer } from '../play/player-games.ts';

export const statsCommand = defineCommand({
  name: 'stats',
  summary: 'Show your wins and streaks in games at a terminal',
  options: { player: playerOption, json: flag('Print one JSON object') },
  examples: [['hangman stats', 'See how the games that you played at a terminal went']],
  async run({ options, paint }) {
    // Loading these modules would slow down the start of every other command.
    const { allStats } = await import('../../core/history/stats.ts');
    const { statsLines } = await import('../reports/stats.ts');
    const { games } = await readPlayer(options, true);
    await print(options.json ? [toJson(allStats(games, today()))] : statsLines(games, today(), paint));
  },
});
