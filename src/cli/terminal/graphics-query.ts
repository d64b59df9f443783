// biome-ignore-all lint/suspicious/noControlCharactersInRegex: a terminal's replies are made of them
import { EventEmitter, once } from 'node:events';
import type { Graphics } from '../screens/screen.ts';
import { graphicsOf, questionsFor } from './graphics.ts';

/** Matches a terminal's reply. No key sends a control string, or a sequence that ends in c or t. */
const REPLY = /\x1b[_P\]][^\x1b\x07\r\x03]*(?:\x1b\\|\x07)|\x1b\[[?>=][ -?]*[@-~]|\x1b\[\d[\d;]*[ct]/g;
const PART_OF_A_REPLY = /\x1b(?:[_P\]][^\x1b\x07\r\x03]*\x1b?|\[[ -?]*)?$/;
/** If the rest of a reply does not come within this time, the player typed what looked like its start. */
const REST_OF_REPLY_MS = 300;
/** While no reply is due, the wait is shorter, so that the Esc key acts without a delay that can be felt. */
const REST_OF_KEY_MS = 50;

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
    this.held = PART_OF_A_REPLY.exec(rest)?.[0] ?? '';
    this.emit('typed', rest.slice(0, rest.length - this.held.length));
    const release = (): void => {
      this.emit('typed', this.held.replace(/^\x1b(?:\[.*|_G.*|[_P\]])/, ''));
      this.held = '';
    };
    const wait = this.askedAt === undefined ? REST_OF_KEY_MS : REST_OF_REPLY_MS;
    if (this.held) this.timer = setTimeout(release, wait).unref();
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
