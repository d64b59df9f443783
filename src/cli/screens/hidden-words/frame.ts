import type { BoardRow, HiddenWordsBoard } from '../../../core/play/protocol.ts';
import type { Paint } from '../../io/colour.ts';
import { footerOf, helpTable } from '../common-lines.ts';
import type { Size } from '../pictures/blocks.ts';
import { imagePlacer } from '../pictures/images.ts';
import type { Frame, Layout, Scene, Window } from '../screen.ts';
import { apart, centred, shortened } from '../text.ts';
import { countsOf, flagInQuestion, wrongLine } from './board-text.ts';
import { describeFlags, drawFlagPanel, type FlagPanel, type FlagStyle } from './flags.ts';
import { drawGrid } from './grid.ts';

const GOAL = 'Name the countries: [ ] spells a word.';
const BACK = 'Press Enter to see all the flags.';
/** The prompt keeps this many columns for typing. */
const TYPING_ROOM = 12;
/** The flags leave up to this many lines for the title, the counts and the footer. */
const SPARED_ROWS = 5;
/** The flags leave no lines if that would make them narrower than this. */
const CLEAR_FLAG_COLUMNS = 15;

export function frameDrawer(style: FlagStyle, paint: Paint): Layout<HiddenWordsBoard>['frame'] {
  const place = imagePlacer();
  return (scene, window) => {
    const { places, ...frame } = arrange(scene, window, { ...style, images: Boolean(window.graphics) }, paint);
    return { ...frame, images: window.graphics && place(places, window.graphics) };
  };
}

/** The grid and the reply get their rows first, and then the flags. The title and the counts get any that are left. */
function arrange(
  given: Scene<HiddenWordsBoard>,
  { columns, rows }: Window,
  style: FlagStyle,
  paint: Paint,
): Frame & Pick<FlagPanel, 'places'> {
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
  const panel = help.length > 0 ? undefined : fitFlagPanel(asked ? [asked] : board.rows, room, needed, style);
  const top = panel?.lines ?? (asked || help.length > 0 ? help : describeFlags(board.rows, room));

  const bottomBorder = panel && top.length < room.rows ? [panel.bottomBorder] : [];
  const left = rows - top.length - bottomBorder.length - grid.length;
  const footerRows = Math.max(1, Math.min(left, Math.max(needed, 2)));
  // These lines take their rows even while they are empty, so that the flags do not move between turns.
  let spare = left - footerRows;
  const ifRoom = (line: string): string[] => (spare-- > 0 ? [line] : []);
  const [[wrong = ''], counts] = [wrongLine(board), countsOf(board)];
  const header = ifRoom(`${paint.bold('HIDDEN WORDS')}${columns >= 60 ? `  ${GOAL}` : ''}`);
  const countsLine = ifRoom(apart(shortened(counts, columns), scene.score, columns));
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
  const beside = [wrongs.length === 0 && wrong, countsLine.length === 0 && counts].filter(Boolean).join('. ');
  return {
    lines: [...above, ...top, ...bottomBorder, ...over, ...grid, ...under, ...countsLine, ...wrongs, ...footer],
    aside: beside && paint.dim(shortened(beside, columns - TYPING_ROOM)),
    places: (panel?.places ?? []).map((one) => ({ ...one, row: one.row + above.length })),
  };
}

function fitFlagPanel(flags: BoardRow[], room: Size, footerRows: number, style: FlagStyle): FlagPanel | undefined {
  for (let spared = SPARED_ROWS - footerRows; spared > 0; spared--) {
    const panel = drawFlagPanel(flags, { ...room, rows: room.rows - spared }, style);
    if ((panel?.places[0]?.size.columns ?? 0) >= CLEAR_FLAG_COLUMNS) return panel;
  }
  return drawFlagPanel(flags, room, style);
}
