import type { Frame, Window } from '../screens/screen.ts';
import type { Key, Keyboard, LineOptions } from './keyboard.ts';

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
  /** Restores the terminal to the way that it was. Another Terminal can be opened afterwards. */
  close(): Promise<void>;
}

/** Passes on what is typed, until the returned function is called. */
export function listenToInput(onText: (text: string) => void, onEnd: () => void): () => void {
  const { stdin } = process;
  // A terminal that has hung up fails every call, and its signal ends the process.
  stdin.setEncoding('utf8').on('data', onText).on('error', onEnd).on('end', onEnd).resume();
  if (stdin.readableEnded) onEnd();
  return () => {
    stdin.off('data', onText).off('error', onEnd).off('end', onEnd).pause();
  };
}

/**
 * Gives the terminal back to the shell while the program is stopped by `kill -TSTP`, or by `suspend`, which does what
 * Ctrl-Z would do if the terminal were not in raw mode.
 */
export function watchSuspension(leave: () => void, enter: () => void): { suspend(): void; stop(): void } {
  let timer: NodeJS.Timeout | undefined;
  // As Node exits it resets the terminal, which would stop a program in the background once more. A signal does not.
  const die = (): void => void process.removeAllListeners('SIGTERM').kill(process.pid, 'SIGTERM');
  const suspend = (): void => {
    if (process.platform === 'win32' || timer) return;
    leave();
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend).on('exit', die);
    // `kill` continues a stopped program too. Its signal must be handled first, and the terminal is then left alone.
    timer = setTimeout(() => {
      timer = undefined;
      process.off('exit', die);
      enter();
    }, 50);
  };
  process.on('SIGTSTP', suspend);
  const stop = (): void => {
    clearTimeout(timer);
    process.off('SIGTSTP', suspend).off('exit', die);
  };
  return { suspend, stop };
}
