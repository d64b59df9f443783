import { CannotRun, Refused } from '../../core/errors.ts';
import type { SavedGame } from '../../core/history/saved-games.ts';
import { printable } from '../../core/text/wording.ts';
import { readHistory } from '../../tools/history.ts';
import { shellCommand } from '../../tools/shell-quote.ts';
import { EXIT } from '../args/command.ts';
import { isPlain } from '../args/game-options.ts';
import { chosenPlayer, playerArgs } from '../args/player.ts';
import { choosePaint, type Paint } from '../io/colour.ts';
import { print, printPlain, takeNotes } from '../io/output.ts';
import { questionPage } from '../play/pages.ts';
import { openTerminal } from '../terminal/open-terminal.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { showText } from '../terminal/text-page.ts';
import type { Choice, Menu, Visit } from './choice.ts';
import { homeMenu } from './home-menu.ts';
import { chooseByKeys, chooseByLine } from './menu.ts';

interface HomeOptions {
  plain?: boolean;
  color?: boolean;
  player?: string;
}

/** Shows the home menu, runs the command that is chosen, and shows the menu again, until the player leaves. */
export async function runHome(options: HomeOptions, runCommand: (args: string[]) => Promise<number>): Promise<number> {
  const plain = isPlain(options);
  const home = new Home(plain, choosePaint(plain ? false : options.color), options);
  for (;;) {
    const choice = await home.chooseCommand();
    if (typeof choice === 'number') return choice;
    const { args, waits } = choice;
    // The command stays in the shell's scrollback, above the result of the game.
    await printPlain([`$ ${shellCommand(args, {})}`]);
    try {
      if ((await runCommand(args)) === EXIT.interrupted) return EXIT.interrupted;
      if (waits && !plain && (await waitForKey()) === 'interrupted') return EXIT.interrupted;
    } catch (error) {
      home.showError(error);
    }
    // A command that failed may have left notes, which the next game must not show.
    takeNotes();
  }
}

async function waitForKey(): Promise<'pressed' | 'interrupted'> {
  const terminal = await openTerminal(true);
  await terminal.readKey({ draw: () => ({ lines: [] }), describe: () => ['Press Enter to go back to the menu.'] });
  await terminal.close();
  return terminal.keyboard.interrupted ? 'interrupted' : 'pressed';
}

/** Walks through the menus. Between games it remembers the player, the last choice, and any error to show. */
class Home {
  private lastKey: string | undefined;
  private notice: string | undefined;
  /** This is undefined until a name has been given or chosen. */
  private player: string | undefined;

  constructor(
    private readonly plain: boolean,
    private readonly paint: Paint,
    private readonly options: HomeOptions,
  ) {
    this.player = chosenPlayer(options) || options.player;
  }

  /** Returns the choice whose command is to run, or an exit code if the player has left. */
  async chooseCommand(): Promise<Choice | number> {
    const games = this.readGames();
    const terminal = await openTerminal(this.plain);
    const visit = this.startVisit(terminal, games);
    try {
      const choice = await this.choose(terminal, () => homeMenu(visit, this.paint), this.lastKey);
      return choice ?? (terminal.keyboard.interrupted ? EXIT.interrupted : EXIT.done);
    } finally {
      await terminal.close();
    }
  }

  private startVisit(terminal: Terminal, games: SavedGame[]): Visit {
    const { plain, color } = this.options;
    const passedOn = Object.entries({ plain, color }).flatMap(([name, given]) =>
      given === undefined ? [] : `--${given ? '' : 'no-'}${name}`,
    );
    // A dumb terminal, such as an editor's shell, sends only whole lines.
    const keys = process.env.TERM === 'dumb' ? [] : ['--keys'];
    const visit: Visit = {
      games,
      player: this.player ?? '',
      hasChosenPlayer: this.player !== undefined,
      changedLists: new Map(),
      choosePlayer: async (name) => {
        const player =
          name ?? (await terminal.readLine(questionPage(['Type your name, and press Enter.'], this.paint)));
        if (player === undefined) return false;
        this.player = chosenPlayer({ player });
        Object.assign(visit, { player: this.player, hasChosenPlayer: true }).changedLists.clear();
        return true;
      },
      play: (...options) => ['play', ...options, ...keys, ...passedOn, ...playerArgs(visit.player)],
      hiddenWords: (...options) => ['hidden-words', ...options, ...passedOn, ...playerArgs(visit.player)],
    };
    return visit;
  }

  /** Shows an expected error in the menu. Any other error is a bug, and ends the program. */
  showError(error: unknown): void {
    if (!(error instanceof CannotRun || error instanceof Refused)) throw error;
    this.notice = printable(error.message);
  }

  /** Returns a choice that is a command to run, from this menu or one below it. Returns undefined to go back. */
  private async choose(
    terminal: Terminal,
    build: () => Promise<Menu> | Menu,
    startKey?: string,
  ): Promise<Choice | undefined> {
    const { plain, paint } = this;
    for (let key = startKey; !terminal.keyboard.ended; ) {
      const menu = await build();
      const last = plain ? -1 : menu.choices.findIndex((choice) => choice.key === key);
      const shown = { ...menu, start: last < 0 ? menu.start : last };
      const choice = await (plain
        ? chooseByLine(terminal, shown, this.notice)
        : chooseByKeys(terminal, shown, this.notice, paint));
      this.notice = choice?.unavailable;
      if (!choice) return undefined;
      key = choice.key;
      if (!menu.title) this.lastKey = key;
      if (choice.unavailable) continue;
      const result = await this.open(terminal, choice).catch((error) => this.showError(error));
      if (result) return result === 'back' ? undefined : result;
    }
    return undefined;
  }

  /** Returns undefined to stay in the choice's own menu. */
  private async open(terminal: Terminal, choice: Choice): Promise<Choice | 'back' | undefined> {
    if ((await choice.change?.()) === false) return undefined;
    if (choice.submenu) return this.choose(terminal, choice.submenu);
    if (!choice.text) return choice.change ? 'back' : choice;
    await (this.plain ? print(choice.text(Infinity)) : showText(terminal, choice.text, this.paint));
    return undefined;
  }

  private readGames(): SavedGame[] {
    try {
      return readHistory().games;
    } catch (error) {
      this.showError(error);
      return [];
    }
  }
}
