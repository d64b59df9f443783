import { wordLengths } from '../../../core/hidden-words/countries.ts';
import type { BoardRow, HiddenWordsBoard } from '../../../core/play/protocol.ts';
import type { Paint } from '../../io/colour.ts';
import { shortened, spaces, widthOf } from '../text.ts';
import { isCovered, placeHints } from './board-text.ts';

const BRACKETED = '[_]'.length;

/** A row is drawn in three parts: its letter of the hidden word, and the text on each side of that. */
interface Sides {
  row: BoardRow;
  before: string;
  letter: string;
  after: string;
}

/** Draws the rows, with their numbers, lengths and hints, spaced as widely as the columns allow. */
export function drawGrid(board: HiddenWordsBoard, columns: number, paint: Paint): string[] {
  let lines: string[] = [];
  for (const gap of columns >= 110 ? [2, 1, 0] : [1, 0]) {
    const rows = board.rows.map((row) => sidesOf(row, board.column, gap));
    const left = Math.max(...rows.map(({ before }) => before.length));
    const spare = columns - left - BRACKETED - Math.max(...rows.map(({ after }) => after.length));
    if (spare < 0 && gap > 0) continue;
    for (const margin of [spare >> 1, spare >> 2, 0, spare]) {
      const drawn = rows.map((sides) => drawRow(sides, margin + left, columns, paint));
      lines = drawn.map(({ line }) => line);
      if (drawn.every(({ whole }) => whole)) return lines;
    }
  }
  return lines;
}

/** Underscores that touch cannot be counted, so without a gap a blank is a dot. */
function sidesOf(row: BoardRow, column: number, gap: number): Sides {
  const cells = [...(gap > 0 ? row.mask : row.mask.replaceAll('_', '·'))];
  const at = column - row.start;
  const inset = spaces(gap - 1);
  return {
    row,
    before: `${row.row} ${spaces(Math.min(gap, 1))}${cells.slice(0, at).join(spaces(gap))}${inset}`,
    letter: row.mask.charAt(at),
    after: cells.length > at + 1 ? inset + cells.slice(at + 1).join(spaces(gap)) : '',
  };
}

/** Hints go on the right if there is room, else on the left, else one on each side. */
function drawRow(
  { row, before, letter, after }: Sides,
  at: number,
  columns: number,
  paint: Paint,
): { line: string; whole: boolean } {
  const [roomLeft, roomRight] = [at - before.length - 2, columns - at - BRACKETED - after.length - 2];
  const hints = placeHints(row);
  const [all, lengths] = [hints.join(', '), isCovered(row) ? `(${wordLengths(row.mask).join(',')})` : ''];
  const divided = [hints[0] ?? '', hints[1] ?? ''] as const;
  const placings = [['', `${lengths} ${all}`.trim()], [all, lengths], ['', all], [all, ''], divided] as const;
  const fits = (text: string, room: number): boolean => !text || widthOf(text) <= room;
  const placing = placings.find(([one, other]) => fits(one, roomLeft) && fits(other, roomRight));
  const cut = (text: string, room: number): string => (text && room > 1 ? shortened(text, room) : '');
  const [lead, trail] = [cut((placing ?? divided)[0], roomLeft), cut((placing ?? divided)[1], roomRight)];
  const line = [
    lead ? `${spaces(roomLeft - widthOf(lead))}${paint.cyan(lead)}  ` : spaces(at - before.length),
    before.replace(/\d+/, (number) => paint.bold(paint.cyan(number))),
    paint.bold(paint.inverse(`[${letter}]`)),
    after,
    trail && `  ${trail.replace(/^\(.*?\)|.+/g, (part) => (part.startsWith('(') ? paint.dim : paint.cyan)(part))}`,
  ];
  return { line: line.join(''), whole: placing !== undefined };
}
