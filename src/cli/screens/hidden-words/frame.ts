import type { HiddenWordsBoard } from '../../../core/hidden-words/board-schema.ts';
import type { Paint } from '../../colour.ts';
import { footerOf, helpTable } from '../footer.ts';
import type { Frame, Layout, Scene, Window } from '../screen.ts';
import { apart, centred, shortened, widthOf } from '../text.ts';
import { countsOf, flagInQuestion, wrongLine } from './facts.ts';
import { descriptions, type FlagStyle, type Pictures, shelves } from './flags.ts';
import { drawGrid } from './grid.ts';
import { imagePlacer } from './images.ts';

const GOAL = 'Name the countries. The letters in [ ] spell a word.';
const BACK = 'Press Enter to see all the flags.';
/** Columns that the prompt keeps for itself. */
const TYPING_ROOM = 12;
/** The title, the score, the reply and the offer each get a line, if the flags are then still wide enough to be clear. */
const TEXT_ROWS = 4;
const CLEAR_FLAG_COLUMNS = 15;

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
): Frame & Pictures {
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

  const fitting = (spare: number): Pictures | undefined =>
    help.length > 0 ? undefined : shelves(asked ? [asked] : board.rows, { columns, rows: room.rows - spare }, style);
  const modest = fitting(Math.max(0, TEXT_ROWS - needed));
  const pictures = (modest?.places[0]?.size.columns ?? 0) >= CLEAR_FLAG_COLUMNS ? modest : fitting(0);
  const top = pictures?.lines ?? (asked || help.length > 0 ? help : descriptions(board.rows, room));
  const left = rows - top.length - grid.length;
  const footer = footerOf(scene, columns, paint, Math.max(1, Math.min(left, Math.max(needed, 2))));
  const [wrong = ''] = wrongLine(board);
  const counts = countsOf(board);

  // Lines are held even while they are empty, so that the pictures stay where they are from move to move.
  let spare = left - Math.max(footer.length, 2);
  const ifRoom = (line: string): string[] => (spare-- > 0 ? [line] : []);
  const title = paint.bold('HIDDEN WORDS');
  const header = ifRoom(widthOf(`${title}  ${GOAL}`) <= columns ? `${title}  ${GOAL}` : title);
  const facts = ifRoom(apart(shortened(counts, columns), scene.score, columns));
  const wrongs = ifRoom(paint.red(shortened(wrong, columns)));
  const [over, under] = [ifRoom(''), ifRoom('')];
  const above = [...Array(Math.max(0, spare >> 1)).fill(''), ...centred(header, columns)];
  const beside = [wrongs.length === 0 && wrong, facts.length === 0 && counts].filter(Boolean).join('. ');
  return {
    lines: [...above, ...top, ...over, ...grid, ...under, ...facts, ...wrongs, ...footer],
    aside: beside && paint.dim(shortened(beside, columns - TYPING_ROOM)),
    places: (pictures?.places ?? []).map((one) => ({ ...one, row: one.row + above.length })),
  };
}
