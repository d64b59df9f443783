import { type ListUse, listUseSchema } from '../../core/history/list-use.ts';
import { gamesOf, playerKey, type SavedGame } from '../../core/history/saved-games.ts';
import { chosenPlayer, playerArgs } from '../args/player.ts';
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

  /** The player's last list, or their last use of one file. A file that is new to them is read as it last was for anyone. */
  lastList(file?: string): ListUse | undefined {
    const lines = [...this.games, ...this.chosenLists].filter(({ list }) => list && (!file || list.file === file));
    const own = lines.findLast(({ player = '' }) => playerKey(player) === playerKey(this.player));
    const { data } = listUseSchema.safeParse((own ?? (file ? lines.at(-1) : undefined))?.list);
    return data && stillValid(own ? data : { ...data, options: { language: data.options.language ?? false } });
  }

  /** The arguments of `play`. A dumb terminal, such as an editor's shell, sends only whole lines. */
  play(...args: string[]): string[] {
    return this.game('play', ...args, ...(process.env.TERM === 'dumb' ? [] : ['--keys']));
  }

  /** Adds the player, and the options that the menu itself was started with, to the arguments of a game. */
  game(...args: string[]): string[] {
    const { plain, color } = this.options;
    const passedOn = Object.entries({ plain, color }).flatMap(([name, given]) =>
      given === undefined ? [] : `--${given ? '' : 'no-'}${name}`,
    );
    return [...args, ...passedOn, ...playerArgs(this.player)];
  }
}
