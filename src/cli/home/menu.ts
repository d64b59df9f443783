// A menu, and the two ways to choose from it. Each choice is a command line, so a menu can do nothing that a command cannot.
import { printable } from '../../core/text/wording.ts';
import { shellCommand } from '../../tools/shell-quote.ts';
import type { Paint } from '../io/colour.ts';
import type { Key } from '../terminal/keyboard.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { drawMenu, type MenuView } from './menu-frame.ts';

export interface Menu {
  /** The question that a submenu asks. The home menu has none. */
  title?: string;
  choices: Choice[];
  /** The index of the choice that the cursor starts on. */
  start: number;
  /** True if a choice's key chooses it, with no Enter. */
  choosesAtOnce?: boolean;
  /** After a `change`, the menu usually stays as it is. It may instead go back, or be replaced and start at its top. */
  afterChange?: 'back' | 'restart';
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
  /** Changes a setting, before any submenu opens. It is given the player's answer to `question`, if there is one. */
  change?(answer: string): unknown;
  question?: string;
  /** Returns lines to show, for a window of this width. */
  text?(columns: number): string[];
  /** If this is set, the choice does nothing yet, and this says why. */
  unavailable?: string;
  /** True if a tall window should have an empty line above it. */
  startsGroup?: boolean;
}

export type NewChoice = Omit<Choice, 'key'> & { key?: string };

/** A choice that has no key gets its number, from 1. */
export function menuOf(title: string | undefined, choices: NewChoice[], start = 0): Menu {
  return { title, choices: choices.map((one, index) => ({ ...one, key: one.key ?? String(index + 1) })), start };
}

/** Lets the player pick with the arrows or by number, and confirm with Enter. Returns undefined if they leave. */
export async function chooseByKeys(terminal: Terminal, view: MenuView, paint: Paint): Promise<Choice | undefined> {
  const { menu } = view;
  const { choices } = menu;
  let typed = '';
  for (;;) {
    const key = await terminal.readKey({ draw: (window) => drawMenu(view, window, paint) });
    if (!key || key.name === 'escape' || key.name === 'q' || (menu.title && key.name === 'left')) return undefined;
    if (key.name === 'return') return choices[view.cursor];
    // Two digits in a row make one number, if the menu is long enough to have it.
    const text = key.text.toLowerCase();
    typed = text && choices.some((choice) => choice.key === typed + text) ? typed + text : text;
    const named = choices.findIndex((choice) => choice.key === typed);
    if (named >= 0 && menu.choosesAtOnce) return choices[named];
    view = { menu, cursor: named >= 0 ? named : moveCursor(view.cursor, key, choices.length) };
  }
}

function moveCursor(cursor: number, { name }: Key, count: number): number {
  if (name === 'up') return (cursor + count - 1) % count;
  if (name === 'down' || name === 'tab') return (cursor + 1) % count;
  if (name === 'home' || name === 'pageup') return 0;
  return name === 'end' || name === 'pagedown' ? count - 1 : cursor;
}

/** The plain form of a menu: it prints the choices once, and the player types one. Returns undefined if they leave. */
export async function chooseByLine(terminal: Terminal, { menu, notice }: MenuView): Promise<Choice | undefined> {
  const { title, choices, start } = menu;
  const help = `Type a choice and press Enter. Enter alone chooses ${choices[start]?.label}, and q ${title ? 'goes back' : 'quits'}.`;
  let lines = [title ?? 'Hangman: the home menu.', ...choices.map(describeChoice), ...(notice ? [notice] : []), help];
  for (;;) {
    const line = await terminal.readLine({ describe: () => lines });
    const typed = line?.trim().toLowerCase();
    if (typed === undefined || ['q', 'quit', 'exit'].includes(typed)) return undefined;
    const choice = typed === '' ? choices[start] : choices.find(({ key }) => key === typed);
    if (choice) return choice;
    lines = [`That is not one of the choices. ${help}`];
  }
}

function describeChoice({ key, label, status, args }: Choice): string {
  return `${key}: ${label}${status ? `, ${status}` : ''}. Command: ${printable(shellCommand(args))}`;
}
