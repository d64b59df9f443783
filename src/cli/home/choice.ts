// Each choice of a menu is a command line, so the menu can do nothing that a command cannot.
import type { ListUse } from '../../core/history/list-use.ts';
import type { SavedGame } from '../../core/history/saved-games.ts';

export interface Menu {
  /** The question that a submenu asks. The home menu has none. */
  title?: string;
  choices: Choice[];
  /** The index of the choice that the cursor starts on. */
  start?: number;
  /** True if a choice's key chooses it, with no Enter. */
  choosesAtOnce?: boolean;
}

export interface Choice {
  /** What to type to reach it: a number, or a letter. */
  key: string;
  label: string;
  /** A few words shown at the right of the label, such as a streak. */
  status?: string;
  /** One sentence about it, which should fit in 38 columns. */
  about: string;
  /** The arguments of the command that does the same. Choosing it runs them, unless it has `submenu`, `change` or `text`. */
  args: string[];
  /** True if the command prints a report, which the menu must not cover at once. */
  waits?: boolean;
  /** This is called again whenever the player comes back to the submenu, so that it shows any change. */
  submenu?(): Promise<Menu> | Menu;
  /** Changes a setting. The submenu then opens, or else the menu above. A result of false stays in this menu. */
  change?(): Promise<boolean> | undefined;
  /** Returns lines to show, for a window of this width. */
  text?(columns: number): string[];
  /** If this is set, the choice does nothing yet, and this says why. */
  unavailable?: string;
  /** True if a tall window should have an empty line above it. */
  startsGroup?: boolean;
}

/** Gives each choice its number, from 1. */
export function numbered(choices: Omit<Choice, 'key'>[]): Choice[] {
  return choices.map((choice, index) => ({ ...choice, key: String(index + 1) }));
}

/** What the menus are built from, and what a choice can change. */
export interface Visit {
  /** Every player's lines of the history. */
  games: SavedGame[];
  player: string;
  /** False until a name has been given or chosen. */
  hasChosenPlayer: boolean;
  /** The lists whose options were changed in the menu and have not been played since, by their paths. */
  changedLists: Map<string, ListUse>;
  /** With no name, it asks for one. Returns false if the player gives none. */
  choosePlayer(name?: string): Promise<boolean>;
  /** These build each game's arguments, with the player and the options that the menu itself was started with. */
  play(...options: string[]): string[];
  hiddenWords(...options: string[]): string[];
}
