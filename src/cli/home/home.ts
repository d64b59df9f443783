import { CannotRun, Refused } from '../../core/errors.ts';
import { printable } from '../../core/text/wording.ts';
import { readHistory } from '../../tools/history.ts';
import { shellCommand } from '../../tools/shell-quote.ts';
import { EXIT } from '../args/command.ts';
import { isPlain } from '../args/game-options.ts';
import { choosePaint } from '../io/colour.ts';
import { print, printPlain, takeNotes } from '../io/output.ts';
import { openTerminal, type Terminal } from '../terminal/terminal.ts';
import { questionPage, showText } from '../terminal/text-page.ts';
import { homeMenu } from './home-menu.ts';
import { type Choice, chooseByKeys, chooseByLine, type Menu } from './menu.ts';
import { type HomeOptions, Visit } from './visit.ts';

/** Shows the home menu, runs the command that is chosen, and shows the menu again, until the player leaves. */
export async function runHome(options: HomeOptions, runCommand: (args: string[]) => Promise<number>): Promise<number> {
  const plain = isPlain(options);
  const paint = choosePaint(plain ? false : options.color);
  const visit = new Visit(options);
  let terminal: Terminal;
  let lastHomeKey: string | undefined;
  let notice: string | undefined;

  /** Shows an expected error in the menu. Any other error is a bug, and ends the program. */
  function showError(error: unknown): undefined {
    if (!(error instanceof CannotRun || error instanceof Refused)) throw error;
    notice = printable(error.message);
  }

  /** Returns a choice that is a command to run, from this menu or one below it. Returns undefined to go back. */
  async function choose(build: () => Promise<Menu> | Menu, startKey?: string): Promise<Choice | undefined> {
    for (let key = startKey; !terminal.keyboard.ended; ) {
      const menu = await build();
      const last = menu.choices.findIndex((choice) => choice.key === key);
      const view = { menu, cursor: last < 0 ? menu.start : last, notice };
      const choice = await (plain ? chooseByLine(terminal, view) : chooseByKeys(terminal, view, paint));
      notice = choice?.unavailable;
      if (!choice) break;
      key = menu.afterChange === 'restart' ? undefined : choice.key;
      if (!menu.title) lastHomeKey = key;
      const result = notice ? undefined : await open(choice, menu).catch(showError);
      if (result) return result === 'back' ? undefined : result;
    }
    return undefined;
  }

  /** Returns undefined to stay in the choice's own menu. */
  async function open(choice: Choice, { afterChange }: Menu): Promise<Choice | 'back' | undefined> {
    const { question, change, submenu, text } = choice;
    const answer = question ? await terminal.readLine(questionPage([question], paint)) : '';
    if (answer === undefined) return undefined;
    await change?.(answer);
    if (submenu) return choose(submenu);
    if (change) return afterChange === 'back' ? 'back' : undefined;
    if (!text) return choice;
    await (plain ? print(text(Infinity)) : showText(terminal, text, paint));
    return undefined;
  }

  for (;;) {
    try {
      visit.games = readHistory().games;
    } catch (error) {
      showError(error);
    }
    terminal = await openTerminal(plain);
    const choice = await choose(() => homeMenu(visit, paint), lastHomeKey).finally(terminal.close);
    if (!choice) return terminal.keyboard.interrupted ? EXIT.interrupted : EXIT.done;
    // The command stays in the shell's scrollback, above the result of the game.
    await printPlain([`$ ${shellCommand(choice.args)}`]);
    const code = await runCommand(choice.args).catch(showError);
    if (code === EXIT.interrupted) return code;
    if (choice.waits && !notice && !plain && (await waitForKey()) === 'interrupted') return EXIT.interrupted;
    // A command that failed may have left notes, which the next game must not show.
    takeNotes();
  }
}

async function waitForKey(): Promise<'pressed' | 'interrupted'> {
  const terminal = await openTerminal(true);
  await terminal.readKey({ describe: () => ['Press Enter to go back to the menu.'] });
  await terminal.close();
  return terminal.keyboard.interrupted ? 'interrupted' : 'pressed';
}
