import { grouped } from '../../core/wording.ts';
import { isTerminal } from '../colour.ts';

const BAR_WIDTH = 20;
const REDRAW_MS = 100;
const ERASE_TO_END = '\x1b[K';

/** Runs the work with a bar on a terminal's stderr. The work calls `advance` after each of `total` games. */
export async function withProgressBar<Result>(
  label: string,
  total: number,
  work: (advance: () => void) => Promise<Result>,
): Promise<Result> {
  if (!isTerminal(process.stderr)) return work(() => {});
  let done = 0;
  // The cursor goes back to the start of the line, where whatever a bot says on stderr should begin.
  const show = (text: string): void => void process.stderr.write(`${text}${ERASE_TO_END}\r`);
  const erase = (): void => show('\r');
  const draw = (): void => {
    const bar = '#'.repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    show(`${label} [${bar}] ${grouped(done)}/${grouped(total)}`.slice(0, (process.stderr.columns || 80) - 1));
  };
  const timer = setInterval(draw, REDRAW_MS);
  process.on('exit', erase);
  try {
    return await work(() => done++);
  } finally {
    clearInterval(timer);
    process.off('exit', erase);
    erase();
  }
}
