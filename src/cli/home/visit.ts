import { gamesOf, type ListUse, listUseSchema, playerKey, type SavedGame } from '../../core/history/saved-games.ts';
import { toArguments } from '../../tools/shell-quote.ts';
import { chosenPlayer, playerArgs } from '../args/game-options.ts';
import { stillValid } from '../play/list-use.ts';

export interface HomeOptions {
  plain?: boolean;
  color?: boolean;
  player?: string;
}

/** What the menus are built from: the history, and what has been chosen since the program started. */
export class Visit {
  /** Every player's lines of the history. */
  games: SavedGame[] = [];
  /** This is undefined until a name has been given or chosen. */
  chosenName: string | undefined;
  /** The history has a list only once a word of it has been played. */
  private readonly chosenLists: Pick<SavedGame, 'player' | 'list'>[] = [];

  constructor(private readonly options: HomeOptions) {
    this.chosenName = chosenPlayer(options) || options.player;
  }

  get player(): string {
    return this.chosenName ?? '';
  }

  get ownGames(): SavedGame[] {
    return gamesOf(this.games, this.player);
  }

  chooseList(list: ListUse): void {
    this.chosenLists.push({ player: this.player, list });
  }

  /** The player's last list, or their last use of one file. */
  lastList(file?: string): ListUse | undefined {
    const chosen = this.chosenLists.filter(({ player = '' }) => playerKey(player) === playerKey(this.player));
    const line = [...this.ownGames, ...chosen].findLast(({ list }) => list && (!file || list.file === file));
    const { data } = listUseSchema.safeParse(line?.list);
    return data && stillValid(data);
  }

  /** Finds the first answer that any player gave to a question about this list, since the file last changed. */
  findAnswer({ file, stamp, reading }: ListUse): string[] | undefined {
    const uses = [...this.games, ...this.chosenLists].map(({ list }) => list);
    const first = uses.find((use) => use?.file === file && use.stamp === stamp && use.reading?.length > reading.length);
    return listUseSchema.safeParse(first).data?.reading;
  }

  /** The arguments of `play`. A dumb terminal, such as an editor's shell, sends only whole lines. */
  play(...args: string[]): string[] {
    return this.game('play', ...args, ...(process.env.TERM === 'dumb' ? [] : ['--keys']));
  }

  /** Adds the player, and the options that the menu itself was started with, to the arguments of a game. */
  game(...args: string[]): string[] {
    const { plain, color } = this.options;
    return [...args, ...toArguments({ plain, color }), ...playerArgs(this.player)];
  }
}
