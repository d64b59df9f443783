import type { Frame, Window } from '../screens/screen.ts';
import { openFullScreen } from './full-screen.ts';
import type { Key, Keyboard, LineOptions } from './keyboard.ts';
import { openPlainTerminal } from './plain-terminal.ts';

/** Something to show while waiting for the player: a game, a menu or a question. It has a form for each terminal that shows it. */
export interface Page {
  /** Draws the page for a full screen. */
  draw?(window: Window): Frame;
  /** Returns the page as plain lines. */
  describe?(): string[];
  /** True if other output may have reached the screen, so that all of it must be drawn again. */
  clearsScreen?: boolean;
  /** True if the lines that a plain terminal has printed must scroll out of sight first. */
  hidesEarlierText?: boolean;
}

/** The terminal at which a person plays. It either draws a full screen or prints plain lines. */
export interface Terminal {
  keyboard: Keyboard;
  isPlain: boolean;
  /** Shows the page with a prompt, and returns the line typed. Returns undefined after Esc or at the end of input. */
  readLine(page: Page, options?: LineOptions): Promise<string | undefined>;
  /** Shows the page, and returns the next key. Returns undefined at the end of input. With `peek`, text is not used up. */
  readKey(page: Page, peek?: boolean): Promise<Key | undefined>;
  /** Returns the notes on standard error that a full screen has covered, so that the next page can show them. */
  takeCoveredNotes(): string[];
  /** Restores the terminal to the way that it was. Another Terminal can be opened afterwards. */
  close(): Promise<void>;
}

export async function openTerminal(isPlain: boolean, wantsImages = false): Promise<Terminal> {
  return isPlain ? openPlainTerminal() : openFullScreen(wantsImages);
}

/** Runs `work`, and then closes the terminal. A signal ends the process at once, so `save` also runs as it exits. */
export async function closeAfter(terminal: Terminal, work: () => Promise<void>, save: () => void): Promise<void> {
  process.on('exit', save);
  try {
    await work();
  } finally {
    await terminal.close();
    process.off('exit', save);
    save();
  }
}
