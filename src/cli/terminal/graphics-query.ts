// biome-ignore-all lint/suspicious/noControlCharactersInRegex: a terminal's replies are made of them
import { EventEmitter, once } from 'node:events';
import type { Graphics } from '../screens/screen.ts';

const KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
const CELL_AND_WINDOW_SIZE = '\x1b[16t\x1b[14t';
/** Nearly every terminal answers this, and in order: once it has, nothing else is on its way. */
const ATTRIBUTES = '\x1b[c';

/** No key sends a string, or a sequence that ends in c or t. */
const REPLY = /\x1b[_P\]][^\x1b\x07\r\x03]*(?:\x1b\\|\x07)|\x1b\[[?>=][ -?]*[@-~]|\x1b\[\d[\d;]*[ct]/g;
const PART_OF_A_REPLY = /\x1b(?:[_P\]][^\x1b\x07\r\x03]*\x1b?|\[[ -?]*)?$/;
/** After this long, what looked like the start of a reply was typed. */
const REST_OF_REPLY_MS = 300;

/** Asks the terminal whether it shows images, and takes its replies out of what is typed, however late they come. */
export class GraphicsQuery extends EventEmitter<{ typed: [string]; answered: [] }> {
  graphics: Graphics | undefined;
  private replies = '';
  private askedAt: number | undefined;
  private held = '';
  private timer: NodeJS.Timeout | undefined;

  ask(): void {
    // tmux and screen take kitty's question for a new window title.
    const multiplexed = /^(tmux|screen)/.test(process.env.TERM ?? '');
    process.stdout.write((multiplexed ? '' : KITTY) + CELL_AND_WINDOW_SIZE + ATTRIBUTES);
    this.askedAt = Date.now();
  }

  /** Waits for an answer that is still due, until this long after the question. */
  async patience(milliseconds: number): Promise<void> {
    const left = this.askedAt === undefined ? 0 : this.askedAt + milliseconds - Date.now();
    if (left > 0) await once(this, 'answered', { signal: AbortSignal.timeout(left) }).catch(() => {});
  }

  take(input: string): void {
    clearTimeout(this.timer);
    const rest = (this.held + input).replace(REPLY, (reply) => this.hear(reply));
    this.held = PART_OF_A_REPLY.exec(rest)?.[0] ?? '';
    this.emit('typed', rest.slice(0, rest.length - this.held.length));
    const release = (): void => {
      this.emit('typed', this.held.replace(/^\x1b(?:\[.*|_G.*|[_P\]])?/, ''));
      this.held = '';
    };
    if (this.held) this.timer = setTimeout(release, REST_OF_REPLY_MS).unref();
  }

  private hear(reply: string): string {
    this.replies += reply;
    if (!reply.endsWith('c')) return '';
    this.graphics = graphicsOf(this.replies);
    [this.replies, this.askedAt] = ['', undefined];
    this.emit('answered');
    return '';
  }
}

function graphicsOf(replies: string): Graphics | undefined {
  if (replies.includes('_Gi=31;OK')) return { protocol: 'kitty' };
  if (!/\[\?\d+;(?:\d+;)*4[;c]/.test(replies)) return undefined;
  const { columns, rows } = process.stdout;
  const [, height, width] = /\[6;(\d+);(\d+)t/.exec(replies) ?? [];
  const [, allHeight, allWidth] = /\[4;(\d+);(\d+)t/.exec(replies) ?? [];
  const cell = {
    width: Math.floor(Number(width ?? Number(allWidth) / columns)),
    height: Math.floor(Number(height ?? Number(allHeight) / rows)),
  };
  // Sixel is drawn in pixels, so without a believable cell size a flag could cover anything.
  return Object.values(cell).every((pixels) => pixels >= 4 && pixels <= 100) ? { protocol: 'sixel', cell } : undefined;
}
