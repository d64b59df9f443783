import type { Reply } from '../../../core/game.ts';
import type { BoardRow, HiddenWordsBoard } from '../../../core/hidden-words/board-schema.ts';
import { count } from '../../../core/wording.ts';
import { endLines, listed, spokenHelp, spokenLetters } from '../common-lines.ts';
import { countsOf, isCovered, lengthsOf, placeHints, wrongLine } from './facts.ts';

export function speech(board: HiddenWordsBoard, reply: Reply): string[] {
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
  return [`${message} The rows were ${listed(board.rows.map(({ mask }) => mask))}.`, ...endLines(board)];
}

function rowSpeech(row: BoardRow, { column }: HiddenWordsBoard): string {
  if (!isCovered(row)) return `Row ${row.row} is ${row.mask}.`;
  const place = row.mask.slice(0, column - row.start + 1).replace(/[ -]/g, '').length;
  const hints = placeHints(row).map((hint) => ` ${hint}.`);
  return `Row ${row.row}: ${listed(lengthsOf(row))} letters; the word takes letter ${place}. Flag: ${row.flag}.${hints.join('')}`;
}
