import { takeNotes } from '../io/output.ts';
import type { Frame } from '../screens/screen.ts';
import { GraphicsQuery } from './graphics.ts';
import { holdInput } from './hold-input.ts';
import { Keyboard, type Typing } from './keyboard.ts';
import { Painter } from './painter.ts';
import type { Page, Terminal } from './terminal.ts';

/** This code enters the alternate screen, turns line wrapping off, and asks the terminal to mark pasted text. */
const ENTER = '\x1b[?1049h\x1b[?7l\x1b[?2004h';
/** This code undoes all that, and shows the cursor. */
const LEAVE = '\x1b[?2004l\x1b[?25h\x1b[?7h\x1b[?1049l';
/** A window narrower than this shows only the left of the frame. */
const MIN_COLUMNS = 20;
const FIRST_FRAME_WAIT_MS = 200;
/** If the terminal answered after the program had ended, its answer would be typed into the shell. */
const CLOSING_WAIT_MS = 1500;

/**
 * Takes over the whole terminal, and draws it again after each page, key and change of size. With `wantsImages`, it asks
 * whether the terminal shows them.
 */
export async function openFullScreen(wantsImages = false): Promise<Terminal> {
  const { stdin, stdout } = process;
  const [painter, query] = [new Painter(), new GraphicsQuery()];
  let showing: { page: Page; frame?: Frame; typing?: Typing } | undefined;
  let isEntered = false;

  const paint = (): void => {
    if (!showing || !isEntered) return;
    const window = {
      columns: Math.max(stdout.columns || 80, MIN_COLUMNS),
      rows: (stdout.rows || 24) - 1,
      graphics: query.graphics,
    };
    showing.frame ??= showing.page.draw?.(window) ?? { lines: [] };
    stdout.write(painter.paint(showing.frame, showing.typing, window));
  };
  const repaint = (): void => {
    if (showing) showing.frame = undefined;
    if (isEntered) stdout.write(painter.clear());
    paint();
  };
  const show = (page: Page, typing?: Typing): void => {
    if (page !== showing?.page && page.clearsScreen) stdout.write(painter.clear());
    showing = { page, typing, frame: page === showing?.page ? showing.frame : undefined };
    paint();
  };
  const enter = (): void => {
    stdin.setRawMode(true);
    isEntered = true;
    stdout.write(ENTER);
    repaint();
  };
  const leave = (): void => {
    if (!isEntered) return;
    isEntered = false;
    stdout.write(painter.clear() + LEAVE);
    stdin.setRawMode(false);
  };
  const onResize = (): void => {
    // The font may have changed too, and images depend on the size of a cell in pixels.
    if (query.graphics) query.ask();
    repaint();
  };

  // The query has already waited for the rest of each key.
  const keyboard: Keyboard = new Keyboard({ l: repaint, z: () => input.suspend() }, 1);
  const input = holdInput({ onText: (text) => query.take(text), onEnd: () => keyboard.closeInput(), leave, enter });
  query.on('typed', (text) => keyboard.feed(text));
  stdout.on('resize', onResize);
  // A signal or an uncaught error ends the process without calling `close`.
  process.on('exit', leave);
  enter();
  if (wantsImages) query.ask();
  await query.waitForAnswer(FIRST_FRAME_WAIT_MS);
  // Repainting also erases the query, in a terminal that printed it as text.
  query.on('answered', repaint);
  repaint();

  return {
    keyboard,
    isPlain: false,
    async readLine(page, options = {}) {
      // A copy of the page is drawn afresh, which shows where the marker is now.
      const line = await keyboard.readLine(options, (typing) => show(options.marker ? { ...page } : page, typing));
      // The prompt empties at once, even if the next page takes a moment to prepare.
      show(page, { line: '', cursor: 0 });
      return line;
    },
    readKey(page, peek) {
      show(page);
      return keyboard.readKey(peek);
    },
    takeCoveredNotes() {
      const notes = takeNotes();
      if (notes.length > 0) stdout.write(painter.clear());
      return notes;
    },
    async close() {
      showing = undefined;
      await query.removeAllListeners('answered').waitForAnswer(CLOSING_WAIT_MS);
      process.off('exit', leave);
      stdout.off('resize', onResize);
      input.release();
    },
  };
}
