import { printable } from '../../core/text/wording.ts';
import { shellCommand } from '../../tools/shell-quote.ts';
import type { Paint } from '../io/colour.ts';
import type { Key } from '../terminal/keyboard.ts';
import type { Terminal } from '../terminal/terminal.ts';
import type { Choice, Menu } from './choice.ts';
import { drawMenu, type MenuView } from './menu-frame.ts';

/** Lets the player pick with the arrows or by number, and confirm with Enter. Returns undefined if they leave. */
export async function chooseByKeys(
  terminal: Terminal,
  menu: Menu,
  notice: string | undefined,
  paint: Paint,
): Promise<Choice | undefined> {
  const { choices } = menu;
  let view: MenuView = { menu, cursor: menu.start ?? 0, notice };
  let typed = '';
  for (;;) {
    const shown = view;
    const key = await terminal.readKey({ draw: (window) => drawMenu(shown, window, paint), describe: () => [] });
    if (!key || isLeaveKey(key) || (menu.title && key.name === 'left')) return undefined;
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

function isLeaveKey({ name, text }: Key): boolean {
  return name === 'escape' || text.toLowerCase() === 'q';
}

/** The plain form of a menu: it prints the choices once, and the player types one. Returns undefined if they leave. */
export async function chooseByLine(
  terminal: Terminal,
  { title, choices, start = 0 }: Menu,
  notice: string | undefined,
): Promise<Choice | undefined> {
  const help = `Type a choice and press Enter. Enter alone chooses ${choices[start]?.label}, and q ${title ? 'goes back' : 'quits'}.`;
  let lines = [title ?? 'Hangman: the home menu.', ...choices.map(describeChoice), ...(notice ? [notice] : []), help];
  for (;;) {
    const line = await terminal.readLine({ draw: () => ({ lines }), describe: () => lines });
    const typed = line?.trim().toLowerCase();
    if (typed === undefined || ['q', 'quit', 'exit'].includes(typed)) return undefined;
    const choice = typed === '' ? choices[start] : choices.find(({ key }) => key === typed);
    if (choice) return choice;
    lines = [`That is not one of the choices. ${help}`];
  }
}

function describeChoice({ key, label, status, args }: Choice): string {
  return `${key}: ${label}${status ? `, ${status}` : ''}. Command: ${printable(shellCommand(args, {}))}`;
}
