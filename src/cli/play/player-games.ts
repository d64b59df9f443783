import type { Player } from '../../core/history/saved-games.ts';
import { clip, count, listed, quote } from '../../core/text/wording.ts';
import { chosenPlayer } from '../args/game-options.ts';
import { printNote, printWarning } from '../io/output.ts';

type ChosenPlayer = Player & { everyone: Player[] };

/** A report warns of damaged lines, and of a name that has never played. A game does not, because it would say so each time. */
export async function readPlayer(options: { player?: string }, isForReport = false): Promise<ChosenPlayer> {
  // These modules build a schema as they load, which would slow down the start of a script.
  const { playerKey, playersOf } = await import('../../core/history/saved-games.ts');
  const { historyPath, readHistory } = await import('../../tools/history.ts');
  const name = chosenPlayer(options);
  const { games, skipped } = readHistory();
  const players = playersOf(games);
  const [chosen, everyone] = [players.get(playerKey(name)), [...players.values()]];
  if (isForReport && skipped > 0)
    printWarning(`${historyPath()}: skipped ${count(skipped, 'line')} that could not be read`);
  if (isForReport && name && !chosen) {
    const names = listed(everyone.flatMap((player) => player.name || []));
    printNote(`${quote(name)} has not played; ${names ? `these have: ${clip(names, 600)}` : 'nor has any other name'}`);
  }
  return { name, games: chosen?.games ?? [], everyone };
}
