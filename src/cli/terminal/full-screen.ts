import { PassThrough } from 'node:stream';
import { takeNotes } from '../io/output.ts';
import type { Frame, Layout, Window } from '../screens/screen.ts';
import { wrap } from '../screens/text.ts';
import { GraphicsQuery } from './graphics-query.ts';
import { Keyboard } from './keyboard.ts';
import { Painter } from './painter.ts';
import type { Terminal } from './terminal.ts';

/** These codes enter and leave the alternate screen, and turn line wrapping off and on. */
const [ENTER, LEAVE] = ['\x1b[?1049h\x1b[?7l', '\x1b[?7h\x1b[?1049l'];
/** A window narrower than this shows only the left of the frame. */
const MIN_COLUMNS = 20;
const FIRST_FRAME_WAIT_MS = 200;
/** If the terminal answered after the program had ended, its answer would be typed into the shell. */
const CLOSING_WAIT_MS = 1500;

/** Takes over the whole terminal, and draws it again after each scene, key and change of size. */
export async function fullScreen<View>(layout: Layout<View>): Promise<Terminal<View>> {
  const { stdin, stdout } = process;
  const [painter, query, keys] = [new Painter(), new GraphicsQuery(), new PassThrough()];
  const keyboard = new Keyboard(keys, true);
  let showing: { draw: (window: Window) => Frame; secret?: boolean; frame?: Frame } | undefined;

  const paint = (): void => {
    if (!showing) return;
    const window = {
      columns: Math.max(stdout.columns || 80, MIN_COLUMNS),
      rows: (stdout.rows || 24) - 1,
      graphics: query.graphics,
    };
    showing.frame ??= showing.draw(window);
    stdout.write(painter.paint(showing.frame, showing.secret ? { line: '', cursor: 0 } : keyboard.editor, window));
  };
  const repaint = (): void => {
    if (showing) showing.frame = undefined;
    stdout.write(painter.clear());
    paint();
  };
  const enter = (): void => {
    stdin.setRawMode(true);
    stdout.write(ENTER);
    repaint();
  };
  const leave = (): void => {
    stdout.write(painter.clear() + LEAVE);
    stdin.setRawMode(false);
  };
  const resized = (): void => {
    // The font may have changed too, and sixel images depend on the size of a cell in pixels.
    if (query.graphics?.protocol === 'sixel') query.ask();
    repaint();
  };

  // A terminal that has hung up fails every call, and its signal ends the process.
  stdin.on('error', () => keys.end()).on('end', () => keys.end());
  stdin.setEncoding('utf8').on('data', (input: string) => query.take(input));
  query.on('typed', (typed) => keys.write(typed));
  keys.on('data', (typed: Buffer) => (typed.includes('\f') ? repaint : paint)());
  keyboard.editor.on('SIGTSTP', () => {
    leave();
    process.kill(0, 'SIGTSTP');
    enter();
  });
  stdout.on('resize', resized);
  process.on('exit', leave);
  enter();
  if (layout.wantsImages) query.ask();
  await query.waitForAnswer(FIRST_FRAME_WAIT_MS);
  // Repainting also erases the query, in a terminal that printed it as text.
  query.on('answered', repaint);
  repaint();

  return {
    prompt(scene, draft) {
      const notes = takeNotes();
      if (notes.length > 0 || scene.reply.event === 'start') stdout.write(painter.clear());
      showing = { draw: (window) => layout.frame({ ...scene, notes: [...scene.notes, ...notes] }, window) };
      return keyboard.read({ draft }, paint);
    },
    ask(question, secret) {
      const draw = ({ columns }: Window): Frame => ({
        margin: 1,
        lines: question.flatMap((text) => ['', ...wrap(text, columns - 2).map((line) => ` ${line}`)]),
      });
      showing = { draw, secret };
      return keyboard.read({ secret }, paint);
    },
    async close() {
      showing = undefined;
      await query.removeAllListeners('answered').waitForAnswer(CLOSING_WAIT_MS);
      process.off('exit', leave);
      stdout.off('resize', resized);
      leave();
      stdin.destroy();
      return keyboard.interrupted;
    },
  };
}
