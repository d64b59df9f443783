import { stripVTControlCharacters } from 'node:util';
import type { Reply } from '../../core/game.ts';
import type { BoardRow, HiddenWordsBoard } from '../../core/hidden-words/board-schema.ts';
import { count } from '../../core/wording.ts';
import type { Paint } from '../colour.ts';
import type { FlagDisplay } from './flags.ts';
import { changesBoard, endLine, helpLines, paintReply, type Screen } from './screen.ts';

const WIDTH = 80;
const BACK = 'Press Enter to see all the flags.';
const HOW_TO_PLAY = 'Type a COUNTRY, hint ROW, or help.';

export function hiddenWordsScreen(paint: Paint, flags: FlagDisplay): Screen<HiddenWordsBoard> {
  const asked = (board: HiddenWordsBoard, reply: Reply): string[] =>
    reply.event === 'flag' ? flags.large(board.rows[Number(reply.about) - 1] as BoardRow) : helpLines(reply, paint);
  const grid = (board: HiddenWordsBoard): string[] => board.rows.map((row) => drawRow(row, board, paint));
  const ending = (board: HiddenWordsBoard): string[] => (board.status === 'playing' ? [] : [endLine(board, paint)]);
  return {
    splash: [`${paint.bold(paint.cyan('HIDDEN WORDS'))}  Name each flag's country. The letters in [ ] spell a word.`],
    frame(board, reply) {
      const [first, ...rest] = asked(board, reply);
      const back = reply.event === 'flag' ? paint.dim(`  ${BACK}`) : '';
      const top = first === undefined ? flags.all(board.rows) : [first + back, ...rest];
      return [...top, ...grid(board), statusLine(board, reply, paint)];
    },
    transcript(board, reply) {
      const said = [...asked(board, reply), ...(reply.message ? [paintReply(reply, reply.message, paint)] : [])];
      if (!changesBoard(reply)) return said;
      return [
        ...(reply.event === 'start' ? flags.all(board.rows) : said),
        ...grid(board),
        score(board),
        ...ending(board),
      ];
    },
  };
}

/** Two columns a cell, so that underscores can be counted and brackets fit round the hidden letter. */
function drawRow({ row, start, mask }: BoardRow, { column }: HiddenWordsBoard, paint: Paint): string {
  const spaced = (text: string): string => [...text].join(' ');
  const at = column - start;
  const hidden = paint.bold(paint.inverse(`[${mask[at]}]`));
  const before = `${row}  ${spaced(mask.slice(0, at))}`;
  return before.padStart(column * 2 + '10  '.length) + hidden + spaced(mask.slice(at + 1));
}

/** A ten-row game leaves one line for the reply, which the score shares if there is room. */
function statusLine(board: HiddenWordsBoard, reply: Reply, paint: Paint): string {
  const ended = board.status !== 'playing' && reply.event !== 'rejected';
  const plain = reply.event === 'help' ? BACK : reply.message || HOW_TO_PLAY;
  const left = ended ? `${endLine(board, paint)} Type new.` : paintReply(reply, plain, paint);
  const room = WIDTH - stripVTControlCharacters(left).length - score(board).length;
  return room > 0 ? left + ' '.repeat(room) + paint.dim(score(board)) : left;
}

function score({ seed, misses, hintsUsed }: HiddenWordsBoard): string {
  return `Seed ${seed}, ${count(misses, 'miss', 'misses')}, ${count(hintsUsed, 'hint')}`;
}
