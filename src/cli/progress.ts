import { basename } from 'node:path';
import { clip, printable } from '../core/wording.ts';
import { isTerminal } from './colour.ts';
import { printError } from './output.ts';

const QUIET_MS = 1000;
const SPINNER = '-\\|/';
const ERASE_LINE = '\r\x1b[K';

const WAITING = 'waiting for input';

let doing = WAITING;
let showing = false;

export function noteProgress(path: string, fraction: number): void {
  doing = `reading ${clip(printable(basename(path)), 40)}: ${Math.floor(fraction * 100)}%`;
}

/** Where there is no progress line, as in a log, the wait gets a line of its own, lest it be taken for a hang. */
export function noteWait(folder: string): void {
  doing = 'waiting for another hangman command';
  if (!showing) printError(`${doing} to finish in ${folder}`);
}

function someoneIsTyping(): boolean {
  return process.stdin.isTTY && !process.stdin.destroyed && process.stdin.listenerCount('readable') > 0;
}

/** Runs the work, with a progress line on a terminal's stderr once it has taken a second. */
export async function withProgress<Result>(work: () => Promise<Result>): Promise<Result> {
  if (!isTerminal(process.stderr)) return work();
  doing = WAITING;
  showing = true;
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
    showing = false;
    if (frames > 0) process.stderr.write(ERASE_LINE);
  }
}
