import { drawImage, eraseImage } from '../screens/pictures/images.ts';
import type { Frame, Window } from '../screens/screen.ts';
import { apart, padded, spaces, widthOf } from '../screens/text.ts';
import type { Typing } from './keyboard.ts';

const CLEAR = '\x1b[H\x1b[J';
/** These codes ask for synchronised output, and hide the cursor meanwhile for terminals that do not have it. */
const [BEGIN, END] = ['\x1b[?2026h\x1b[?25l', '\x1b[?2026l'];
const SHOW_CURSOR = '\x1b[?25h';

/** Turns frames into escape codes. It writes only the lines that changed, so nothing flickers and images stay. */
export class Painter {
  private lines: string[] = [];
  /** The images that are showing: where they are, and the codes that take them away. */
  private images = { places: '', erase: '' };

  /** With no `typing` there is no prompt and no cursor, and the frame may use the prompt's row too. */
  paint(frame: Frame, typing: Typing | undefined, { columns, rows, graphics }: Window): string {
    const { placements = [], margin = 0, aside = '' } = frame;
    const width = columns - margin - 1;
    const prompt = typing && promptLine(typing, width);
    const lines = frame.lines.slice(0, prompt ? rows : rows + 1);
    if (prompt) lines.push(spaces(margin) + (aside ? apart(prompt.text, aside, width) : prompt.text));
    else if (aside && lines.length <= rows) lines.push(spaces(margin) + apart('', aside, width));
    const places = graphics && placements.length > 0 ? JSON.stringify(placements) : '';
    const moved = places !== this.images.places;
    let codes = moved ? this.clear() : '';
    for (let row = 0; row < Math.max(lines.length, this.lines.length); row++) {
      if (lines[row] === this.lines[row]) continue;
      // Leading spaces that have not changed are left alone, because a sixel image may be drawn over them.
      const kept = Math.min(indentOf(lines[row]), indentOf(this.lines[row]));
      const text = (lines[row] ?? '').slice(kept);
      // tmux removes an image if any of its rows is erased, so such a row is overwritten with spaces instead.
      const mayHaveImage = places && kept > 0;
      codes +=
        moveTo(row, kept) + (mayHaveImage ? padded(text, widthOf(this.lines[row] ?? '') - kept) : `\x1b[K${text}`);
    }
    if (moved && graphics) {
      codes += placements.map((one, index) => moveTo(one.row, one.column) + drawImage(one, index, graphics)).join('');
      this.images = { places, erase: placements.map((_, index) => eraseImage(index, graphics)).join('') };
    }
    this.lines = lines;
    return BEGIN + codes + (prompt ? moveTo(lines.length - 1, margin + prompt.column) + SHOW_CURSOR : '') + END;
  }

  /** Empties the screen, after which the next frame is painted whole. */
  clear(): string {
    const { erase } = this.images;
    [this.lines, this.images] = [[], { places: '', erase: '' }];
    return erase + CLEAR;
  }
}

/** A long line scrolls sideways, because wrapping it would scroll the whole screen. */
function promptLine({ line, cursor }: Typing, columns: number): { text: string; column: number } {
  const shown = (text: string): string[] => [...text.replace(/\p{Cc}/gu, ' ')];
  const [before, after] = [shown(line.slice(0, cursor)).slice(-columns), shown(line.slice(cursor)).slice(0, columns)];
  const lead = (): string => `> ${before.join('')}`;
  while (before.length > 0 && widthOf(lead()) > columns) before.shift();
  while (after.length > 0 && widthOf(lead() + after.join('')) > columns) after.pop();
  return { text: lead() + after.join(''), column: widthOf(lead()) };
}

function indentOf(line = ''): number {
  return line.search(/[^ ]|$/);
}

function moveTo(row: number, column: number): string {
  return `\x1b[${row + 1};${column + 1}H`;
}
