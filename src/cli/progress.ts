import { basename } from 'node:path';
import { clip, printable } from '../core/wording.ts';
import { isTerminal } from './colour.ts';

const QUIET_MS = 1000;
const SPINNER = '-\\|/';
const ERASE_LINE = '\r\x1b[K';

const WAITING = 'waiting for input, or for another hangman command';

let doing = WAITING;

export function noteProgress(path: string, fraction: number): void {
  doing = `reading ${clip(printable(basename(path)), 40)}: ${Math.floor(fraction * 100)}%`;
}

function someoneIsTyping(): boolean {
  return process.stdin.isTTY && !process.stdin.destroyed && process.stdin.listenerCount('readable') > 0;
}

/** Runs the work, with a progress line on a terminal's stderr once it has taken a second. */
export async function withProgress<Result>(work: () => Promise<Result>): Promise<Result> {
  if (!isTerminal(process.stderr)) return work();
  doing = WAITING;
  const started = Date.now();
  let frames = 0;
  const timer = setInterval(() => {
    if (Date.now() - started < QUIET_MS || someoneIsTyping()) return;
    process.stderr.write(`${ERASE_LINE}${SPINNER[frames++ % SPINNER.length]} ${doing}`);
  }, 100);
  try {
    return await work();
  } finally {
    clearInterval(timer);
    if (frames > 0) process.stderr.write(ERASE_LINE);
  }
}
