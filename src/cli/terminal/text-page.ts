import type { Paint } from '../io/colour.ts';
import { middleOf } from '../screens/common-lines.ts';
import { centred, wrap } from '../screens/text.ts';
import type { Page, Terminal } from './terminal.ts';

const WIDEST_QUESTION = 64;

/** Shows lines of text on a full screen until the player presses Enter, Esc or q. The arrows scroll text that is too long. */
export async function showText(terminal: Terminal, text: (columns: number) => string[], paint: Paint): Promise<void> {
  let top = 0;
  const draw: Page['draw'] = ({ columns, rows }) => {
    const lines = text(columns - 2);
    top = Math.max(0, Math.min(top, lines.length - rows));
    const keys = paint.dim(lines.length > rows ? '↑↓ show more. Enter goes on.' : 'Press Enter to go on.');
    const block = centred([...lines, ...(lines.length < rows ? [''] : []), keys], columns);
    const shown = [...block.slice(0, -1).slice(top, top + rows), ...block.slice(-1)];
    return { lines: [...Array((rows + 1 - shown.length) >> 1).fill(''), ...shown] };
  };
  for (;;) {
    const key = await terminal.readKey({ draw });
    if (!key || ['return', 'escape', 'left', 'q'].includes(key.name ?? '')) return;
    const steps = { up: -1, down: 1, pageup: -10, pagedown: 10, home: -Infinity, end: Number.MAX_SAFE_INTEGER };
    top += steps[key.name as keyof typeof steps] ?? 0;
  }
}

/** A question, in the middle of the screen. Its first paragraph is bold. */
export function questionPage(paragraphs: string[], paint: Paint): Page {
  return {
    draw(window) {
      const width = Math.min(window.columns - 2, WIDEST_QUESTION);
      const lines = paragraphs.flatMap((text, index) => [
        ...wrap(text, width).map((line) => (index === 0 ? paint.bold(paint.cyan(line)) : line)),
        '',
      ]);
      return middleOf(lines, width, window);
    },
    describe: () => paragraphs,
  };
}
