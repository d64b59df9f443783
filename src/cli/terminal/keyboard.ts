import { createInterface, emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import { PassThrough } from 'node:stream';
import type { Keymap } from '../../core/text/similar-letters.ts';
import type { Marker } from '../screens/marker.ts';

/** One key, or one piece of pasted text. `name` is Node's name for it, such as "return", "escape" or "up". */
export interface Key extends Keypress {
  /** The characters that it types. This is empty for a key such as Enter or an arrow. */
  text: string;
  pasted?: boolean;
}

export interface LineOptions {
  /** Text to put at the prompt. If it cannot be put there, Enter alone sends it. */
  draft?: string;
  /** Shows a dot for each character, and keeps the line out of the history of lines. */
  secret?: boolean;
  /** Makes Esc give up the line at once. Without this, Esc first clears whatever has been typed. */
  closesOnEscape?: boolean;
  /** Makes the earlier lines impossible to bring back, because one may be the word that is asked for. */
  isPrivate?: boolean;
  /** Says what Tab does and, if it has `letterFor`, what each key types. */
  keymap?: Partial<Keymap>;
  /** On an empty line, each of these keys is returned at once, as if it were the line. */
  commandKeys?: string[];
  /** The arrows move this, and Space then types its letter. */
  marker?: Marker;
}

/** The text to show at the prompt, and the cursor's place in it. */
export interface Typing {
  line: string;
  cursor: number;
}

/** An Esc that nothing follows within this time is the Esc key. Over a network, an arrow's code can arrive in parts. */
export const ESCAPE_WAIT_MS = 300;
/** Not every terminal marks pasted text. This many characters that arrive together are taken to be pasted. */
const PASTE_LENGTH = 3;
/** A line takes no more characters than this, because the editor copies the whole line for each one. */
const LONGEST_TYPED_LINE = 500;

/** Turns a terminal's input into keys, and keys into edited lines. It keeps what is typed ahead, and draws nothing. */
export class Keyboard {
  /** True once a read has reached Ctrl-C, Ctrl-D or the end of the input. */
  ended = false;
  /** True if it was Ctrl-C that ended the input. */
  interrupted = false;
  private readonly input = new PassThrough();
  private readonly editor: Interface;
  private keys: Key[] = [];
  private pasting: string | undefined;
  private inputClosed = false;
  private wake = (): void => {};

  /** `shortcuts` has the action for each Ctrl key that the terminal handles itself, by the key's letter. */
  constructor(
    private readonly shortcuts: Record<string, () => void> = {},
    escapeWaitMs = ESCAPE_WAIT_MS,
  ) {
    this.editor = createEditor(escapeWaitMs);
    emitKeypressEvents(this.input, this.editor);
    this.input.on('keypress', (text: string | undefined, key: Keypress) => this.addKey(text ?? '', key));
  }

  feed(text: string): void {
    this.input.write(text.replaceAll('\r\n', '\r').normalize());
  }

  closeInput(): void {
    this.inputClosed = true;
    this.wake();
  }

  /** Forgets the keys that were typed ahead, except those that stop the program. */
  discardKeys(): void {
    this.keys = this.keys.filter(({ ctrl, name }) => name === 'escape' || (ctrl && (name === 'c' || name === 'd')));
  }

  /** Returns the next key, or undefined at the end of input. With `peek`, the next read also gets a key that is text. */
  async readKey(peek = false): Promise<Key | undefined> {
    const key = await this.nextKey(true);
    if (peek && key?.text.trim()) this.keys.unshift(key);
    if (peek || !key?.text || key.pasted || this.keys.filter(({ text }) => text).length + 1 < PASTE_LENGTH) return key;
    const text = [key, ...this.keys].map((one) => one.text || ' ').join('');
    this.discardKeys();
    return { text: text.trim(), pasted: true };
  }

  /** Returns the next line, or undefined after Esc or at the end of input. It calls `show` whenever it waits for a key. */
  async readLine(options: LineOptions, show: (typing: Typing) => void, showsDraft = true): Promise<string | undefined> {
    const { draft = '', secret, isPrivate, closesOnEscape } = options;
    // A secret has an editor of its own, so that no later "undo" or "up" can bring it back.
    const editor = secret || isPrivate ? createEditor() : this.editor;
    const isDraftShown = showsDraft && this.keys.length === 0;
    if (isDraftShown && draft) editor.write(draft);
    for (let lastText = ''; ; ) {
      if (this.keys.length === 0 || this.keys[0]?.name === 'return') show(secret ? asDots(editor) : editor);
      const key = await this.nextKey(editor.line === '');
      const { line } = editor;
      if (key && line === '' && !options.marker?.letter && options.commandKeys?.includes(key.text)) return key.text;
      if (key && key.name !== 'escape') {
        typeKey(editor, key, lastText, options);
        lastText = key.text || lastText;
        if (key.name === 'return') return line === '' && !isDraftShown ? draft : line;
        continue;
      }
      for (const name of ['u', 'k']) editor.write('', { ctrl: true, name });
      if (!key || closesOnEscape || line === '') return undefined;
    }
  }

  private async nextKey(endsOnCtrlD: boolean): Promise<Key | undefined> {
    while (this.keys.length === 0 && !this.inputClosed && !this.ended) {
      await new Promise<void>((wake) => {
        this.wake = wake;
      });
    }
    const key = this.keys.shift();
    this.interrupted ||= Boolean(key?.ctrl && key.name === 'c');
    this.ended ||= !key || this.interrupted || Boolean(key.ctrl && key.name === 'd' && endsOnCtrlD);
    return this.ended ? undefined : key;
  }

  private addKey(typed: string, key: Keypress): void {
    const { name = '', ctrl } = key;
    if (name === 'paste-start') {
      this.pasting = '';
    } else if (name === 'paste-end') {
      this.keys.push({ text: (this.pasting ?? '').replace(/[\s\p{Cc}]+/gu, ' ').trim(), pasted: true });
      this.pasting = undefined;
    } else if (this.pasting !== undefined && !(ctrl && name === 'c')) {
      this.pasting += typed;
    } else if (ctrl && (name === 'z' || name === 'l')) {
      this.shortcuts[name]?.();
    } else {
      this.keys.push({ ...key, name: name === 'enter' ? 'return' : name, text: /^\P{Cc}+$/u.test(typed) ? typed : '' });
    }
    this.wake();
  }
}

function typeKey(editor: Interface, key: Key, lastText: string, { marker, keymap }: LineOptions): void {
  const room = LONGEST_TYPED_LINE - editor.line.length;
  if (marker?.move(key.name) || (key.text && room <= 0)) return;
  const last = editor.line.charAt(editor.cursor - 1);
  if (key.text === ' ' && marker?.letter) {
    editor.write(marker.letter);
  } else if (key.name === 'tab' && keymap?.nextLetter) {
    if (!/\p{L}/u.test(last)) return;
    editor.write('', { name: 'backspace' });
    editor.write(keymap.nextLetter(last, lastText));
  } else {
    if (key.text) marker?.hide();
    const text = keymap?.letterFor?.(key.text) ?? key.text;
    editor.write(text.slice(0, room) || (key.sequence ?? ''), key);
  }
}

/** Node's line editor, with no output. It is given one key at a time. */
function createEditor(escapeCodeTimeout?: number): Interface {
  return createInterface({ input: new PassThrough(), terminal: true, escapeCodeTimeout });
}

function asDots({ line, cursor }: Typing): Typing {
  return { line: '•'.repeat([...line].length), cursor: [...line.slice(0, cursor)].length };
}
