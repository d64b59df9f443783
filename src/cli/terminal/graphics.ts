import { isInsideMultiplexer } from '../io/colour.ts';
import type { Graphics } from '../screens/screen.ts';

const KITTY = '\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\';
/** These ask for the size of a cell, of the window, and of the area for sixel. By default xterm answers only the last. */
const SIZES = '\x1b[16t\x1b[14t\x1b[?2;1;0S';
/** Nearly every terminal answers this question. Answers come in order, so this one marks the end of them. */
const ATTRIBUTES = '\x1b[c';
/** xterm never reports more room than this, in pixels. */
const XTERM_LIMIT = 1000;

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
