import type { BoardRow } from '../../../core/play/protocol.ts';
import { blockLines, onMat, SIZES, type Size } from '../pictures/blocks.ts';
import { padded, shortened, spaces, wrap } from '../text.ts';
import { isCovered, lengthsOf } from './facts.ts';

export interface FlagStyle {
  blocks: boolean;
  /** Leave the mat bare, for real images to go on. */
  images?: boolean;
  trueColour: boolean;
}

/** Lines of pictures, and where in them each flag is. */
export interface Pictures {
  lines: string[];
  /** A line of mat to go under them, without which a black or a white band can merge with the background. */
  sill: string;
  places: { flag: string; size: Size; row: number; column: number }[];
}

/** Every flag under its row's number, as large as the room allows. Undefined if there are to be no pictures. */
export function shelves(rows: BoardRow[], room: Size, style: FlagStyle): Pictures | undefined {
  for (const size of style.blocks || style.images ? SIZES.toReversed() : []) {
    const down = Math.ceil(rows.length / Math.floor(room.columns / (size.columns + 1)));
    if (down * (size.rows + 1) <= room.rows) return onShelves(rows, Math.ceil(rows.length / down), size, room, style);
  }
  return undefined;
}

function onShelves(rows: BoardRow[], across: number, size: Size, room: Size, style: FlagStyle): Pictures {
  const mat = (text: string): string => onMat(text, style.trueColour);
  const pitch = size.columns + 1;
  // Five flags can fill all 80 columns, which leaves none to close the frame.
  const width = Math.min(room.columns, across * pitch + 1);
  const margin = (room.columns - width) >> 1;
  const pictures: Pictures = { lines: [], sill: spaces(margin) + mat(spaces(width)), places: [] };
  for (let from = 0; from < rows.length; from += across) {
    const shelf = rows.slice(from, from + across);
    const tiles = shelf.map((row, index) => {
      const { flag } = row;
      pictures.places.push({ flag, size, row: pictures.lines.length + 1, column: margin + index * pitch + 1 });
      const picture = style.images
        ? Array(size.rows).fill(mat(spaces(size.columns)))
        : blockLines(flag, size, style.trueColour);
      return [mat(label(row, size.columns)), ...picture];
    });
    for (let line = 0; line <= size.rows; line++) {
      const flags = tiles.map((tile) => mat(' ') + tile[line]).join('');
      pictures.lines.push(spaces(margin) + flags + mat(spaces(width - shelf.length * pitch)));
    }
  }
  return pictures;
}

/** As in the grid: the row's number, and its name or the lengths of its words. */
function label(row: BoardRow, columns: number): string {
  return padded(
    shortened(`${row.row} ${isCovered(row) ? `(${lengthsOf(row).join(',')})` : row.mask}`, columns),
    columns,
  );
}

/** The flags in words. Short of room, solved rows make way, and then the last ones. */
export function descriptions(rows: BoardRow[], room: Size): string[] {
  const describe = ({ row, flag }: BoardRow): string[] =>
    wrap(flag, room.columns - 4).map((line, index) => `${String(index === 0 ? row : '').padStart(2)}  ${line}`);
  const covered = rows.filter(isCovered).map(describe);
  const whole = [rows.flatMap(describe), covered.flat()].find((lines) => lines.length <= room.rows);
  if (whole || room.rows < 1) return whole ?? [];
  while (covered.flat().length >= room.rows) covered.pop();
  return [...covered.flat(), shortened('    For the other flags, type: flag ROW', room.columns)];
}
