import type { SavedGame } from '../../core/history/saved-games.ts';
import { count } from '../../core/text/wording.ts';
import { chosenPlayer } from '../args/player.ts';
import { printWarning } from '../io/output.ts';

/** A report warns of damaged lines. A game does not, because it would say so each time. */
export async function readGamesOf(options: { player?: string }, isForReport = false): Promise<SavedGame[]> {
  // These modules build a schema as they load, which would slow down the start of a script.
  const { gamesOf } = await import('../../core/history/saved-games.ts');
  const { historyPath, readHistory } = await import('../../tools/history.ts');
  const { games, skipped } = readHistory();
  if (isForReport && skipped > 0)
    printWarning(`${historyPath()}: skipped ${count(skipped, 'line')} that could not be read`);
  return gamesOf(games, chosenPlayer(options));
}
