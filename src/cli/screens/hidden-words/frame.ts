import type { BoardRow, HiddenWordsBoard } from '../../../core/play/protocol.ts';
import type { Paint } from '../../io/colour.ts';
import { footerOf, helpTable, paintReply } from '../common-lines.ts';
import type { Size } from '../pictures/blocks.ts';
import type { PictureStyle } from '../pictures/style.ts';
import type { Frame, Scene, Window } from '../screen.ts';
import { apart, centred, shortened, wrap } from '../text.ts';
import { countsOf, flagInQuestion, wrongLine } from './board-text.ts';
import { describeFlags, drawFlagPanel, type FlagPanel } from './flags.ts';
import { drawGrid } from './grid.ts';

const GOAL = 'Name the countries: [ ] spells a word.';
const BACK = 'Press Enter to see all the flags.';
/** The prompt keeps this many columns for typing. */
const TYPING_ROOM = 12;
/** The flags leave up to this many lines for the title, the counts and the footer. */
const SPARED_ROWS = 5;
/** The flags leave no lines if that would make them lower than this. */
const CLEAR_FLAG_ROWS = 5;

/** The grid and the reply get their rows first, and then the flags. The title and the counts get any that are left. */
export function drawFrame(given: Scene<HiddenWordsBoard>, window: Window, chosen: PictureStyle, paint: Paint): Frame {
  const { columns, rows, graphics } = window;
  const style = { ...chosen, graphics };
  const { board, reply } = given;
  const asked = flagInQuestion(board, reply);
  const help = helpTable(reply, columns, paint);
  const scene = asked || help.length > 0 ? { ...given, offer: BACK } : given;
  const essential = board.status === 'playing' && !asked ? { ...scene, offer: '' } : scene;
  // The reply to a wrong country is often long. It must not make the flags shrink, so it may end beside the prompt.
  const mayOverflow = reply.event === 'miss' || (reply.event === 'rejected' && reply.reason === 'unknown-country');
  const needed = mayOverflow ? 1 : Math.max(1, footerOf(essential, columns, paint).length);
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
  const body = [...above, ...top, ...bottomBorder, ...over, ...grid, ...under, ...countsLine, ...wrongs];

  const untitled = header.length === 0 && reply.event === 'start' && board.status === 'playing';
  const offer = untitled ? `${GOAL} Type one, or help.` : scene.offer;
  const replyLines = mayOverflow ? wrap(reply.message, columns) : [];
  const overflow = replyLines.splice(footerRows).join(' ');
  const footer = overflow
    ? replyLines.map((line) => paintReply(reply, line, paint))
    : footerOf({ ...scene, offer }, columns, paint, footerRows);
  // What found no row of its own goes beside the prompt. There the score stands for all the counts, if room is short.
  const briefCounts = wrong ? `Score ${board.score}` : counts;
  const unplaced = [countsLine.length === 0 && briefCounts, wrongs.length === 0 && wrong].filter(Boolean).join('. ');
  const aside = shortened(overflow || unplaced, columns - TYPING_ROOM);
  return {
    lines: [...body, ...footer],
    aside: aside && (overflow ? paintReply(reply, aside, paint) : paint.dim(aside)),
    placements: panel?.placements.map((one) => ({ ...one, row: one.row + above.length })),
  };
}

function fitFlagPanel(flags: BoardRow[], room: Size, footerRows: number, style: PictureStyle): FlagPanel | undefined {
  for (let spared = SPARED_ROWS - footerRows; spared > 0; spared--) {
    const panel = drawFlagPanel(flags, { ...room, rows: room.rows - spared }, style);
    if ((panel?.placements[0]?.size.rows ?? 0) >= CLEAR_FLAG_ROWS) return panel;
  }
  return drawFlagPanel(flags, room, style);
}
