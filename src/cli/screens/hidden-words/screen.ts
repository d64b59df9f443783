import type { Reply } from '../../../core/game.ts';
import type { BoardRow, HiddenWordsBoard } from '../../../core/hidden-words/board-schema.ts';
import type { Paint } from '../../colour.ts';
import { endLines, helpLines, paintReply, showsBoard } from '../common-lines.ts';
import type { Screen } from '../screen.ts';
import { countsOf, flagInQuestion, wrongLine } from './facts.ts';
import { descriptions, type FlagStyle, shelves } from './flags.ts';
import { drawGrid } from './grid.ts';
import { speech } from './speech.ts';

/** A transcript's flags are drawn as for the smallest usual window. */
const PAGE = { columns: 80, rows: 13 };

export function hiddenWordsScreen(paint: Paint, way: 'auto' | 'image' | 'blocks' | 'words'): Screen<HiddenWordsBoard> {
  const style: FlagStyle = {
    blocks: way === 'blocks' || (way !== 'words' && paint.colours >= 256),
    trueColour: paint.colours > 256,
  };
  return {
    wrongAnswer: 'is one miss',
    howToPlay: 'Type a country, hint ROW, flag ROW',
    transcript: (board, reply) => transcript(board, reply, style, paint),
    speech,
    async layout() {
      const { framer } = await import('./frame.ts');
      return {
        wantsImages: way === 'image' || (way === 'auto' && paint.isColorSupported),
        frame: framer(style, paint),
      };
    },
  };
}

function transcript(board: HiddenWordsBoard, reply: Reply, style: FlagStyle, paint: Paint): string[] {
  const pictured = (rows: BoardRow[]): string[] | undefined => {
    const pictures = shelves(rows, PAGE, style);
    return pictures && [...pictures.lines, pictures.sill];
  };
  const asked = flagInQuestion(board, reply);
  const said = [
    ...((asked && pictured([asked])) ?? helpLines(reply, paint)),
    ...(reply.message ? [paintReply(reply, reply.message, paint)] : []),
  ];
  if (!showsBoard(reply)) return said;
  const whole = reply.event === 'start' || reply.event === 'board';
  const flags = whole && (pictured(board.rows) ?? [...descriptions(board.rows, PAGE), '']);
  return [
    ...(flags || said),
    ...drawGrid(board, PAGE.columns, paint),
    countsOf(board),
    ...wrongLine(board),
    ...endLines(board),
  ];
}
