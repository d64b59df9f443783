import type { BoardRow } from '../../core/hidden-words/board-schema.ts';
import { clip } from '../../core/wording.ts';
import type { FlagPictures } from '../../tools/atlas.ts';
import { onMat, pictureLines } from './picture.ts';

const FLAG_WIDTH = 15;
const MOST_ACROSS = 5;

/** How the clues are shown: all together, or one as large as it can be. */
export interface FlagDisplay {
  all(rows: BoardRow[]): string[];
  large(row: BoardRow): string[];
}

export const describedFlags: FlagDisplay = {
  all: (rows) => [...rows.map(({ row, flag }) => `${String(row).padStart(2)}  ${flag}`), ''],
  large: () => [],
};

export function drawnFlags(pictures: FlagPictures, trueColour: boolean): FlagDisplay {
  const draw = ({ flag }: BoardRow, size: 'small' | 'large'): string[] =>
    pictureLines((pictures[flag] as FlagPictures[string])[size], trueColour);
  const gap = onMat(' ', trueColour);
  const shelf = (rows: BoardRow[], across: number): string[] => {
    const tiles = rows.map((row) => [onMat(label(row), trueColour), ...draw(row, 'small')]);
    // Five flags and the gaps before them fill all 80 columns; fewer leave room to close the frame.
    const rest = onMat(
      ' '.repeat((across - rows.length) * (FLAG_WIDTH + 1) + (across < MOST_ACROSS ? 1 : 0)),
      trueColour,
    );
    return (tiles[0] ?? []).map((_, line) => tiles.map((tile) => gap + tile[line]).join('') + rest);
  };
  return {
    all(rows) {
      const across = Math.ceil(rows.length / 2);
      return [...shelf(rows.slice(0, across), across), ...shelf(rows.slice(across), across)];
    },
    large: (row) => draw(row, 'large').map((line) => gap + gap + line + gap + gap),
  };
}

/** The row's number, and its name once that is known, or else its latest hint. */
function label({ row, mask, hints }: BoardRow): string {
  return clip(`${row} ${mask.includes('_') ? (hints.at(-1) ?? '') : mask}`, FLAG_WIDTH).padEnd(FLAG_WIDTH);
}
