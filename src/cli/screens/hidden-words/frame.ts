import type { BoardRow, HiddenWordsBoard } from '../../../core/play/protocol.ts';
import type { Paint } from '../../io/colour.ts';
import { footerOf, helpTable } from '../common-lines.ts';
import type { Size } from '../pictures/blocks.ts';
import { imagePlacer } from '../pictures/images.ts';
import type { Frame, Layout, Scene, Window } from '../screen.ts';
import { apart, centred, shortened } from '../text.ts';
import { countsOf, flagInQuestion, wrongLine } from './facts.ts';
import { descriptions, type FlagStyle, type Pictures, shelves } from './flags.ts';
import { drawGrid } from './grid.ts';

const GOAL = 'Name the countries: [ ] spells a word.';
const BACK = 'Press Enter to see all the flags.';
/** Columns that the prompt keeps for itself. */
const TYPING_ROOM = 12;
/** Flags give up to this many lines to the title, the score and the rest, but not if that makes them narrower than this. */
const [SPARED_ROWS, CLEAR_FLAG_COLUMNS] = [5, 15];

export function framer(style: FlagStyle, paint: Paint): Layout<HiddenWordsBoard>['frame'] {
  const place = imagePlacer();
  return (scene, window) => {
    const { places, ...frame } = arrange(scene, window, { ...style, images: Boolean(window.graphics) }, paint);
    return { ...frame, images: window.graphics && place(places, window.graphics) };
  };
}

/** The grid and the reply come first, the flags take the room that is left, and the rest fills what they cannot use. */
function arrange(
  given: Scene<HiddenWordsBoard>,
  { columns, rows }: Window,
  style: FlagStyle,
  paint: Paint,
): Frame & Pick<Pictures, 'places'> {
  const { board, reply } = given;
  const asked = flagInQuestion(board, reply);
  const help = helpTable(reply, columns, paint);
  const scene = asked || help.length > 0 ? { ...given, offer: BACK } : given;
  const essential = board.status === 'playing' && !asked ? { ...scene, offer: '' } : scene;
  const needed = Math.max(1, footerOf(essential, columns, paint).length);
  const grid = drawGrid(board, columns, paint).filter((_, index, { length }) =>
    asked ? index === asked.row - 1 : help.length === 0 || help.length + length + needed <= rows,
  );
  const room = { columns, rows: rows - grid.length - needed };
  const pictures = help.length > 0 ? undefined : picturesFor(asked ? [asked] : board.rows, room, needed, style);
  const top = pictures?.lines ?? (asked || help.length > 0 ? help : descriptions(board.rows, room));

  const sill = pictures && top.length < room.rows ? [pictures.sill] : [];
  const left = rows - top.length - sill.length - grid.length;
  const footerRows = Math.max(1, Math.min(left, Math.max(needed, 2)));
  // Lines are held even while they are empty, so that the pictures stay where they are from move to move.
  let spare = left - footerRows;
  const ifRoom = (line: string): string[] => (spare-- > 0 ? [line] : []);
  const [[wrong = ''], counts] = [wrongLine(board), countsOf(board)];
  const header = ifRoom(`${paint.bold('HIDDEN WORDS')}${columns >= 60 ? `  ${GOAL}` : ''}`);
  const facts = ifRoom(apart(shortened(counts, columns), scene.score, columns));
  const wrongs = ifRoom(paint.red(shortened(wrong, columns)));
  const [over, under] = [ifRoom(''), ifRoom('')];
  const above = [...Array(Math.max(0, spare >> 1)).fill(''), ...centred(header, columns)];
  const untitled = header.length === 0 && reply.event === 'start' && board.status === 'playing';
  const footer = footerOf(
    untitled ? { ...scene, offer: `${GOAL} Type one, or help.` } : scene,
    columns,
    paint,
    footerRows,
  );
  const beside = [wrongs.length === 0 && wrong, facts.length === 0 && counts].filter(Boolean).join('. ');
  return {
    lines: [...above, ...top, ...sill, ...over, ...grid, ...under, ...facts, ...wrongs, ...footer],
    aside: beside && paint.dim(shortened(beside, columns - TYPING_ROOM)),
    places: (pictures?.places ?? []).map((one) => ({ ...one, row: one.row + above.length })),
  };
}

function picturesFor(flags: BoardRow[], room: Size, footerRows: number, style: FlagStyle): Pictures | undefined {
  for (let spared = SPARED_ROWS - footerRows; spared > 0; spared--) {
    const pictures = shelves(flags, { ...room, rows: room.rows - spared }, style);
    if ((pictures?.places[0]?.size.columns ?? 0) >= CLEAR_FLAG_COLUMNS) return pictures;
  }
  return shelves(flags, room, style);
}
