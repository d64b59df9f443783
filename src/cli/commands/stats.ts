import { count } from '../../core/text/wording.ts';
import { defineCommand, EXIT } from '../args/command.ts';
import { today } from '../args/game-options.ts';
import { flag } from '../args/options.ts';
import { print, printWarning, toJson } from '../io/output.ts';
import { statsLines } from '../reports/stats.ts';

export const statsCommand = defineCommand({
  name: 'stats',
  summary: 'Show your wins and streaks in games at a terminal',
  options: { json: flag('Print one JSON object') },
  examples: [['hangman stats', 'See how the games that you played at a terminal went']],
  async run({ options, paint }) {
    // These modules build a schema as they load, which would slow down the start of every other command.
    const { statsOf, winsByClue } = await import('../../core/history/stats.ts');
    const { historyPath, readHistory } = await import('../../tools/history.ts');
    const path = historyPath();
    const { games, skipped } = readHistory(path);
    if (skipped > 0) printWarning(`${path}: skipped ${count(skipped, 'line')} that could not be read`);
    const gamesOf = (name: string): typeof games => games.filter(({ game }) => game === name);
    const stats = {
      hangman: statsOf(gamesOf('hangman'), today()),
      hiddenWords: statsOf(gamesOf('hidden-words'), today()),
    };
    await print(options.json ? [toJson(stats)] : statsLines(stats, winsByClue(gamesOf('hangman')), paint));
    return EXIT.done;
  },
});
