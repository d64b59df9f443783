import { wordLengths } from '../../../core/hidden-words/countries.ts';
import type { Reply } from '../../../core/play/game.ts';
import type { BoardRow, HiddenWordsBoard } from '../../../core/play/protocol.ts';
import { count, listed } from '../../../core/text/wording.ts';
import type { Paint } from '../../io/colour.ts';
import { endLines, helpLines, paintReply, showsBoard, spokenHelp, spokenLetters } from '../common-lines.ts';
import { choosePictureStyle, type DrawingMode, type PictureStyle } from '../pictures/style.ts';
import type { Screen } from '../screen.ts';
import { countsOf, flagInQuestion, isCovered, placeHints, wrongLine } from './board-text.ts';
import { describeFlags, drawFlagPanel } from './flags.ts';
import { drawGrid } from './grid.ts';

/** A transcript's flags are drawn as for the smallest usual window. */
const PAGE = { columns: 80, rows: 13 };

export function hiddenWordsScreen(paint: Paint, mode: DrawingMode): Screen<HiddenWordsBoard> {
  const style = choosePictureStyle(mode, paint);
  return {
    wrongAnswer: 'is one miss',
    howToPlay: 'Type a country, hint ROW, flag ROW',
    transcript: (board, reply) => transcript(board, reply, style, paint),
    speech,
    async layout() {
      const { drawFrame } = await import('./frame.ts');
      return { wantsImages: style.wantsImages, frame: (scene, window) => drawFrame(scene, window, style, paint) };
    },
  };
}

function transcript(board: HiddenWordsBoard, reply: Reply, style: PictureStyle, paint: Paint): string[] {
  const drawFlags = (rows: BoardRow[]): string[] | undefined => {
    const panel = drawFlagPanel(rows, PAGE, style);
    return panel && [...panel.lines, panel.bottomBorder];
  };
  const asked = flagInQuestion(board, reply);
  const said = [
    ...((asked && drawFlags([asked])) ?? helpLines(reply, paint)),
    ...(reply.message ? [paintReply(reply, reply.message, paint)] : []),
  ];
  if (!showsBoard(reply)) return said;
  const whole = reply.event === 'start' || reply.event === 'board';
  const flags = whole && (drawFlags(board.rows) ?? [...describeFlags(board.rows, PAGE), '']);
  return [
    ...(flags || said),
    ...drawGrid(board, PAGE.columns, paint),
    countsOf(board),
    ...wrongLine(board),
    ...endLines(board),
  ];
}

function speech(board: HiddenWordsBoard, reply: Reply): string[] {
  const { event, message } = reply;
  const playing = board.status === 'playing';
  const word = `The word so far: ${spokenLetters([...board.mask])}.`;
  if (event === 'help') return spokenHelp(reply);
  if (event === 'start' || event === 'board') {
    const rows = board.rows.map((row) => rowSpeech(row, board));
    const intro = `${countsOf(board)}. Each of ${count(rows.length, 'row')} is a country, and gives one letter of a word.`;
    return [intro, ...rows, ...wrongLine(board), ...(playing ? [word] : endLines(board))];
  }
  if (playing || event === 'rejected' || event === 'skipped') return [event === 'hit' ? `${message} ${word}` : message];
  const names = listed(board.rows.map(({ mask }) => mask));
  return [`${message} The rows were ${names}. Your score is ${board.score}.`, ...endLines(board)];
}

function rowSpeech(row: BoardRow, { column }: HiddenWordsBoard): string {
  if (!isCovered(row)) return `Row ${row.row} is ${row.mask}.`;
  const place = row.mask.slice(0, column - row.start + 1).replace(/[ -]/g, '').length;
  const hints = placeHints(row).map((hint) => ` ${hint}.`);
  return `Row ${row.row}: ${listed(wordLengths(row.mask))} letters; the word takes letter ${place}. Flag: ${row.flag}.${hints.join('')}`;
}
