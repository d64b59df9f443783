// biome-ignore-all lint/suspicious/noControlCharactersInRegex: a terminal's replies are made of them
import { EventEmitter, once } from 'node:events';
import { isInsideMultiplexer } from '../io/colour.ts';
import type { Graphics } from '../screens/screen.ts';
import { ESCAPE_WAIT_MS } from './keyboard.ts';

const KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
/** These ask for the size of a cell, of the window, and of the area for sixel. By default xterm answers only the last. */
const SIZES = '\x1b[16t\x1b[14t\x1b[?2;1;0S';
/** Nearly every terminal answers this question. Answers come in order, so this one marks the end of them. */
const ATTRIBUTES = '\x1b[c';
/** xterm never reports more room than this, in pixels. */
const XTERM_LIMIT = 1000;

/** Matches a terminal's reply. No key sends a control string, or a sequence that ends in c or t. */
const REPLY = /\x1b[_P\]][^\x1b\x07\r\x03]*(?:\x1b\\|\x07)|\x1b\[[?>=][ -?]*[@-~]|\x1b\[\d[\d;]*[ct]/g;
/** The start of a reply or of a key's code. If its rest does not come in time, the player typed it. */
const UNFINISHED_CODE = /\x1b(?:[_P\]][^\x1b\x07\r\x03]*\x1b?|\[[ -?]*|O)?$/;

/** Asks the terminal whether it shows images, and takes its replies out of what is typed, however late they come. */
export class GraphicsQuery extends EventEmitter<{ typed: [string]; answered: [] }> {
  graphics: Graphics | undefined;
  private replies = '';
  private askedAt: number | undefined;
  private held = '';
  private timer: NodeJS.Timeout | undefined;

  ask(): void {
    process.stdout.write(questionsFor(process.env.TERM));
    this.askedAt = Date.now();
  }

  /** Waits for the terminal's answer, but no later than this long after the question was asked. */
  async waitForAnswer(milliseconds: number): Promise<void> {
    const left = this.askedAt === undefined ? 0 : this.askedAt + milliseconds - Date.now();
    if (left > 0) await once(this, 'answered', { signal: AbortSignal.timeout(left) }).catch(() => {});
  }

  take(input: string): void {
    clearTimeout(this.timer);
    const rest = (this.held + input).replace(REPLY, (reply) => this.readReply(reply));
    this.held = UNFINISHED_CODE.exec(rest)?.[0] ?? '';
    this.emit('typed', rest.slice(0, rest.length - this.held.length));
    const release = (): void => {
      this.emit('typed', this.held.replace(/^\x1b(?:\[.*|_G.*|[_P\]])/, ''));
      this.held = '';
    };
    if (this.held) this.timer = setTimeout(release, ESCAPE_WAIT_MS).unref();
  }

  private readReply(reply: string): string {
    this.replies += reply;
    if (!reply.endsWith('c')) return '';
    this.graphics = graphicsOf(this.replies, process.stdout);
    [this.replies, this.askedAt] = ['', undefined];
    this.emit('answered');
    return '';
  }
}

export function questionsFor(term?: string): string {
  // tmux and screen would take the kitty question as a new title for the window.
  return (isInsideMultiplexer(term) ? '' : KITTY) + SIZES + ATTRIBUTES;
}

/** Works out from the terminal's replies which kind of image it can show. */
export function graphicsOf(replies: string, window: { columns: number; rows: number }): Graphics | undefined {
  const cell = cellSizes(replies, window)
    .map(([width, height]) => ({ width: Math.floor(width), height: Math.floor(height) }))
    .find(({ width, height }) => width >= 4 && height <= 100 && height >= width && height <= width * 3);
  if (replies.includes('_Gi=31;OK')) return { protocol: 'kitty', cell };
  const hasSixel = /\[\?\d+;(?:\d+;)*4[;c]/.test(replies);
  // Sixel is drawn in pixels, so without a believable size for a cell an image could cover anything.
  return hasSixel && cell ? { protocol: 'sixel', cell } : undefined;
}

/** Returns estimates of a cell's width and height, the most reliable first. NaN stands for a question that was not answered. */
function cellSizes(replies: string, { columns, rows }: { columns: number; rows: number }): [number, number][] {
  const pair = (reply: RegExp): [number, number] => [
    Number(reply.exec(replies)?.[1]),
    Number(reply.exec(replies)?.[2]),
  ];
  const [height, width] = pair(/\[6;(\d+);(\d+)t/);
  const [windowHeight, windowWidth] = pair(/\[4;(\d+);(\d+)t/);
  const [roomWidth, roomHeight] = pair(/\[\?2;0;(\d+);(\d+)S/);
  const [across, down] = [roomWidth / columns, roomHeight / rows];
  return [
    [width, height],
    [windowWidth / columns, windowHeight / rows],
    // A side that is cut off follows from the other, as a cell is about twice as tall as it is wide.
    [
      roomWidth === XTERM_LIMIT ? Math.max(across, down / 2.1) : across,
      roomHeight === XTERM_LIMIT ? Math.max(down, across * 1.8) : down,
    ],
  ];
}
