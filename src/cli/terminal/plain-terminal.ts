import { joinLines } from '../io/output.ts';
import { holdInput } from './hold-input.ts';
import { Keyboard, type LineOptions, type Typing } from './keyboard.ts';
import type { Page, Terminal } from './terminal.ts';

/** Prints sentences and a prompt with no escape codes, for screen readers and dumb terminals. */
export function openPlainTerminal(): Terminal {
  const { stdin, stdout } = process;
  let isRaw = false;
  const keyboard: Keyboard = new Keyboard({ z: () => input.suspend() });
  const input = holdInput({
    onText: (text) => keyboard.feed(text),
    onEnd: () => keyboard.closeInput(),
    leave: () => stdin.setRawMode(false),
    enter: () => stdin.setRawMode(isRaw),
  });
  let pageShown: Page | undefined;

  return {
    keyboard,
    isPlain: true,
    async readLine(page, options = {}) {
      // The terminal edits an ordinary line itself. It cannot hide a secret or report a key, so those need raw mode.
      isRaw = Boolean(options.secret || options.closesOnEscape || options.isPrivate);
      stdin.setRawMode(isRaw);
      const draft = options.draft ? [`Enter alone sends: ${options.draft}`] : [];
      if (page.hidesEarlierText) stdout.write('\n'.repeat(stdout.rows || 24));
      stdout.write(`${joinLines([...(page.describe?.() ?? []), ...draft])}> `);
      pageShown = page;
      const line = await keyboard.readLine(options, isRaw ? createEcho(options) : () => {}, false);
      if (isRaw || line === undefined) stdout.write('\n');
      return line;
    },
    async readKey(page, peek) {
      isRaw = true;
      stdin.setRawMode(true);
      if (page !== pageShown) stdout.write(joinLines(page.describe?.() ?? []));
      pageShown = page;
      return keyboard.readKey(peek);
    },
    takeCoveredNotes: () => [],
    close: async () => input.release(),
  };
}

/** Returns a function that keeps the printed line up to date. It erases with backspaces, which any terminal knows. */
function createEcho({ marker }: LineOptions): (typing: Typing) => void {
  let printed = '';
  return (typing) => {
    const line = marker?.letter ? `${typing.line}[${marker.letter}]` : typing.line;
    let kept = 0;
    while (kept < printed.length && printed[kept] === line[kept]) kept++;
    process.stdout.write('\b \b'.repeat(printed.length - kept) + line.slice(kept));
    printed = line;
  };
}
