import { takeNotes } from '../io/output.ts';
import { openFullScreen } from './full-screen.ts';
import { openPlainTerminal } from './plain-terminal.ts';
import type { Terminal } from './terminal.ts';

export async function openTerminal(isPlain: boolean, wantsImages = false): Promise<Terminal> {
  return isPlain ? openPlainTerminal() : openFullScreen(wantsImages);
}

/** A full screen covers the notes on standard error, so its next page must show them again. */
export function takeCoveredNotes(terminal: Terminal): string[] {
  return takeNotes().filter(() => !terminal.isPlain);
}
