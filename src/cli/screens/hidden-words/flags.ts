import { wordLengths } from '../../../core/hidden-words/countries.ts';
import type { BoardRow } from '../../../core/play/protocol.ts';
import { readFlag } from '../../../tools/pictures.ts';
import { blockLines, onGrey, SIZES, type Size } from '../pictures/blocks.ts';
import { type PictureStyle, sizeForShape } from '../pictures/style.ts';
import type { Placement } from '../screen.ts';
import { padded, shortened, spaces, wrap } from '../text.ts';
import { isCovered } from './board-text.ts';

/** Every flag is drawn with this ratio of width to height. */
const FLAG_SHAPE = 4 / 3;

/** The flags are laid out on a grey panel. `placements` says where each flag is among the `lines`. */
export interface FlagPanel {
  lines: string[];
  /** This grey line goes under the flags. Without it, a black or white band can merge with the terminal's background. */
  bottomBorder: string;
  placements: Placement[];
}

/** Draws each flag under its row's number, as large as fits. Returns undefined if the flags must be shown in words. */
export function drawFlagPanel(rows: BoardRow[], room: Size, style: PictureStyle): FlagPanel | undefined {
  const { blocks, graphics } = style;
  for (const blockSize of blocks || graphics ? SIZES.toReversed() : []) {
    const size = graphics ? sizeForShape(blockSize.rows, FLAG_SHAPE, graphics) : blockSize;
    const down = Math.ceil(rows.length / Math.floor(room.columns / (size.columns + 1)));
    if (down * (size.rows + 1) <= room.rows) return layOutPanel(rows, Math.ceil(rows.length / down), size, room, style);
  }
  return undefined;
}

function layOutPanel(rows: BoardRow[], across: number, size: Size, room: Size, style: PictureStyle): FlagPanel {
  const grey = (text: string): string => onGrey(text, style.trueColour);
  const pitch = size.columns + 1;
  // Five flags can fill all 80 columns, which leaves none for the panel's right border.
  const width = Math.min(room.columns, across * pitch + 1);
  const margin = (room.columns - width) >> 1;
  const panel: FlagPanel = { lines: [], bottomBorder: spaces(margin) + grey(spaces(width)), placements: [] };
  for (let from = 0; from < rows.length; from += across) {
    const group = rows.slice(from, from + across);
    const tiles = group.map((row, index) => {
      const { flag } = row;
      panel.placements.push({ name: flag, size, row: panel.lines.length + 1, column: margin + index * pitch + 1 });
      const picture = style.graphics
        ? Array(size.rows).fill(grey(spaces(size.columns)))
        : blockLines(readFlag(flag), size, style.trueColour);
      return [grey(label(row, size.columns)), ...picture];
    });
    for (let line = 0; line <= size.rows; line++) {
      const flags = tiles.map((tile) => grey(' ') + tile[line]).join('');
      panel.lines.push(spaces(margin) + flags + grey(spaces(width - group.length * pitch)));
    }
  }
  return panel;
}

/** A flag's label is its row's number, and then the country's name or the lengths of its words. */
function label(row: BoardRow, columns: number): string {
  return padded(
    shortened(`${row.row} ${isCovered(row) ? `(${wordLengths(row.mask).join(',')})` : row.mask}`, columns),
    columns,
  );
}

/** Describes the flags in words. If there is too little room, it leaves out the solved rows, and then the last rows. */
export function describeFlags(rows: BoardRow[], room: Size): string[] {
  const describe = ({ row, flag }: BoardRow): string[] =>
    wrap(flag, room.columns - 4).map((line, index) => `${String(index === 0 ? row : '').padStart(2)}  ${line}`);
  const covered = rows.filter(isCovered).map(describe);
  const whole = [rows.flatMap(describe), covered.flat()].find((lines) => lines.length <= room.rows);
  if (whole || room.rows < 1) return whole ?? [];
  while (covered.flat().length >= room.rows) covered.pop();
  return [...covered.flat(), shortened('    For the other flags, type: flag ROW', room.columns)];
}
