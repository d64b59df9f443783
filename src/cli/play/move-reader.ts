import type { Board } from '../../core/play/game.ts';
import { createKeymap, type Keymap } from '../../core/text/similar-letters.ts';
import { Marker } from '../screens/marker.ts';
import type { Layout } from '../screens/screen.ts';
import type { Page, Terminal } from '../terminal/terminal.ts';
import { type InputMode, turnPage } from './pages.ts';
import type { Session, Turn } from './session.ts';

/** Shows each turn, and reads the move. With `--keys` a letter is a move by itself, and Enter opens a line for any other. */
export class MoveReader {
  /** With `--keys`, the arrows move this over the alphabet, and Space guesses its letter. */
  private marker = new Marker([]);
  private lastMoveWasLine = false;
  /** Tab guesses the next letter that is like this one. */
  private lastGuess = { key: '', letter: '' };
  private warnings: string[] = [];

  constructor(
    private readonly terminal: Terminal,
    private readonly session: Session,
    private readonly layout: Layout<Board>,
  ) {}

  pageOf(turn: Turn, mode: InputMode): Page {
    const { session, layout, marker, warnings } = this;
    return turnPage(session, layout, { ...turn, notes: [...turn.notes, ...warnings] }, mode, marker);
  }

  /** Returns the next move as the line that a player would type, or undefined if the player quits. */
  async read(turn: Turn): Promise<string | undefined> {
    this.warnings = this.terminal.takeCoveredNotes();
    return this.session.setup.byKeys ? this.readKeys(turn) : this.readLine(turn, 'line');
  }

  private get keymap(): Keymap {
    const board: Board = this.session.loop.board;
    return createKeymap('alphabet' in board ? board.language : undefined);
  }

  private async readKeys(turn: Turn): Promise<string | undefined> {
    const { terminal, keymap } = this;
    const { loop, hasMoreGames } = this.session;
    const { reply } = turn;
    const board: Board = loop.board;
    if (reply.event === 'start') {
      this.marker = new Marker('alphabet' in board ? [...board.alphabet] : []);
      this.lastGuess = { key: '', letter: '' };
    }
    // A key that was meant for one game must neither skip its result nor reach the next game.
    if (!loop.playing || reply.event === 'start') terminal.keyboard.discardKeys();
    // After a mistyped line the player will type it again, and those letters must not be taken for guesses.
    const wasMistyped = this.lastMoveWasLine && reply.event === 'rejected' && reply.reason !== 'no-hint';
    if (turn.draft || (wasMistyped && loop.playing)) return this.readLine(turn, 'opened-line');

    this.lastMoveWasLine = false;
    const remark = (message: string): Turn => ({ reply: { event: 'skipped', message }, notes: [] });
    for (let page = this.pageOf(turn, 'key'); ; ) {
      const key = await terminal.readKey(page);
      const last = this.lastGuess;
      if (!key || key.name === 'escape') return undefined;
      if (key.text === '?' && !key.pasted) return 'help';
      if (!loop.playing) {
        if (key.name === 'return') return hasMoreGames ? 'new' : undefined;
      } else if (key.name === 'return' || key.pasted) {
        return this.readLine({ ...remark(''), draft: key.text }, 'opened-line');
      } else if (this.marker.move(key.name)) {
        page = this.pageOf(remark(`Space guesses ${this.marker.letter}.`), 'key');
      } else if (key.text === ' ' && this.marker.letter) {
        return this.marker.letter;
      } else if (key.name === 'tab' && last.letter) {
        last.letter = keymap.nextLetter(last.letter, last.key);
        return last.letter;
      } else if (key.text.trim()) {
        this.lastGuess = { key: key.text, letter: keymap.letterFor(key.text) };
        return this.lastGuess.letter;
      }
    }
  }

  private async readLine(turn: Turn, mode: 'line' | 'opened-line'): Promise<string | undefined> {
    const closesOnEscape = mode === 'opened-line';
    // The moves are English words, so on a line each key types itself.
    const keymap = { nextLetter: this.keymap.nextLetter };
    this.lastMoveWasLine = true;
    const line = await this.terminal.readLine(this.pageOf(turn, mode), { draft: turn.draft, closesOnEscape, keymap });
    // Closing an opened line makes no move, which is what an empty line does.
    return closesOnEscape && !this.terminal.keyboard.ended ? (line ?? '') : line;
  }
}
