import { basename } from 'node:path';
import { clip, formatNumber, printable } from '../../core/text/wording.ts';
import { isTerminal } from './colour.ts';
import { printError } from './output.ts';

const REDRAW_MS = 100;
/** Work that ends sooner than this shows no spinner. */
const QUIET_MS = 1000;
const SPINNER = '-\\|/';
const BAR_WIDTH = 20;
const ERASE_TO_END = '\x1b[K';
const WAITING = 'waiting for input';

let activity = WAITING;
let isShowing = false;

/** Tells the spinner how much of a file has been read. */
export function noteProgress(path: string, fraction: number): void {
  activity = `reading ${clip(printable(basename(path)), 40)}: ${Math.floor(fraction * 100)}%`;
}

/** Tells the spinner that a folder is locked. With no spinner, as in a log, it prints a line so that nobody suspects a hang. */
export function noteWait(folder: string): void {
  activity = 'waiting for another hangman command';
  if (!isShowing) printError(`${activity} to finish in ${folder}`);
}

/** Runs the work. If it takes over a second, a spinner says what it is doing. */
export function withProgress<Result>(work: () => Promise<Result>): Promise<Result> {
  activity = WAITING;
  const started = Date.now();
  let frame = 0;
  return withStatusLine(work, () =>
    Date.now() - started < QUIET_MS || isSomeoneTyping() ? '' : `${SPINNER[frame++ % SPINNER.length]} ${activity}`,
  );
}

/** Runs the work with a progress bar. The work calls `advance` after each of its `total` steps. */
export function withProgressBar<Result>(
  label: string,
  total: number,
  work: (advance: () => void) => Promise<Result>,
): Promise<Result> {
  let done = 0;
  const drawBar = (): string => {
    const bar = '#'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    return `${label} [${bar}] ${formatNumber(done)}/${formatNumber(total)}`;
  };
  return withStatusLine(() => work(() => done++), drawBar);
}

/** While the work runs, keeps one line of stderr up to date, if stderr is a terminal. An empty status is not drawn. */
async function withStatusLine<Result>(work: () => Promise<Result>, status: () => string): Promise<Result> {
  const { stderr } = process;
  if (!isTerminal(stderr)) return work();
  let wasDrawn = false;
  const timer = setInterval(() => {
    const text = status().slice(0, (stderr.columns || 80) - 1);
    // The cursor goes back to the start of the line, so that a bot's own messages begin there.
    if (text) stderr.write(`${text}${ERASE_TO_END}\r`);
    wasDrawn ||= text !== '';
  }, REDRAW_MS);
  const erase = (): void => {
    if (wasDrawn) stderr.write(`\r${ERASE_TO_END}\r`);
  };
  process.on('exit', erase);
  isShowing = true;
  try {
    return await work();
  } finally {
    isShowing = false;
    clearInterval(timer);
    process.off('exit', erase);
    erase();
  }
}

function isSomeoneTyping(): boolean {
  return process.stdin.isTTY && !process.stdin.destroyed && process.stdin.listenerCount('readable') > 0;
}
