import { createInterface, type Interface } from 'node:readline';

/** Reads the lines that a person types. It draws nothing: either the terminal echoes, or the caller draws the line. */
export class Keyboard {
  /** True if the input ended with Ctrl-C. */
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

  /** With `editing`, keys come one at a time and are not echoed. Lines that were typed ahead are kept. */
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

  /** Returns the next line, or undefined at the end. If the draft cannot be put at the prompt, Enter alone sends it. */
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
