import { createInterface, type Interface } from 'node:readline';

/** The lines that a person types. It draws nothing: the terminal echoes, or else whoever is editing draws `line`. */
export class Keyboard {
  /** Whether the input ended with Ctrl-C. */
  interrupted = false;
  editor!: Interface;
  private readonly typed: string[] = [];
  private ended = false;
  private secret = false;
  private wake = (): void => {};

  constructor(
    private readonly input: NodeJS.ReadableStream,
    editing: boolean,
  ) {
    this.listen(editing);
  }

  /** With `editing`, keys come one at a time and are not echoed. Lines typed ahead survive the change. */
  listen(editing: boolean): void {
    if (this.ended) return;
    this.editor?.close();
    this.ended = false;
    this.editor = createInterface({ input: this.input, terminal: editing })
      .on('line', (line) => {
        this.typed.push(line);
        this.wake();
      })
      .on('history', (history) => this.secret && history.shift())
      .on('SIGINT', () => {
        this.interrupted = true;
        this.editor.close();
      })
      .on('close', () => {
        this.ended = true;
        this.wake();
      });
  }

  /** The next line, or undefined at the end. Where a draft cannot be put at the prompt, Enter alone still sends it. */
  async read({ draft = '', secret = false }, ready: () => void): Promise<string | undefined> {
    this.secret = secret;
    const placed = this.editor.terminal && this.typed.length === 0 && !this.ended && !this.editor.line;
    if (placed && draft) this.editor.write(draft);
    ready();
    while (this.typed.length === 0 && !this.ended) {
      await new Promise<void>((wake) => {
        this.wake = wake;
      });
    }
    const line = this.typed.shift();
    return line === '' && !placed ? draft : line;
  }
}
