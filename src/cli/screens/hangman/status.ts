// Draws how a game stands: the gallows, the unused letters and the misses.
import type { HangmanBoard } from '../../../core/play/protocol.ts';
import type { Paint } from '../../io/colour.ts';
import { padded, sideBySide, spaces, widthOf } from '../text.ts';
import { unusedLetters, wrongLetters } from './board-text.ts';
import { drawGallows, type Gallows } from './gallows.ts';

/** The unused letters take two rows, or more if the columns are too few. */
const FEWEST_POOL_ROWS = 2;
const MISSES_LABEL = 'Misses  ';

/** Draws the gallows, with the letters and the misses at its right. */
export function drawGallowsAndLetters(board: HangmanBoard, gallows: Gallows, columns: number, paint: Paint): string[] {
  const drawing = drawGallows(gallows, board, paint);
  const gap = columns < 60 ? 1 : 5;
  return sideBySide(drawing, gap, drawLetters(board, columns - widthOf(drawing[0] ?? '') - gap, paint));
}

/** Draws the unused letters and the misses. The height and width stay the same for the whole game. */
export function drawLetters(board: HangmanBoard, columns: number, paint: Paint): string[] {
  const pool = unusedLetters(board, paint.dim('·'));
  const rows = Math.max(FEWEST_POOL_ROWS, Math.ceil(pool.length / ((columns + 1) >> 1)));
  const perRow = Math.ceil(pool.length / rows);
  const poolLines = Array.from({ length: rows }, (_, row) => pool.slice(row * perRow, (row + 1) * perRow).join(' '));
  const lines = [paint.dim('Unused letters'), ...poolLines, '', ...drawMisses(board, columns, paint)];
  // The blank line makes way when the letters need more rows.
  return rows > FEWEST_POOL_ROWS ? lines.toSpliced(rows + 1, 1) : lines;
}

/** Draws a dot for each miss that is allowed, over the wrong letters. Where that is too wide, it gives the numbers. */
function drawMisses(board: HangmanBoard, columns: number, paint: Paint): string[] {
  const { misses, maxMisses } = board;
  const wrong = wrongLetters(board);
  if (MISSES_LABEL.length + maxMisses * 2 - 1 > columns) {
    const letters = wrong.join(wrong.length * 2 - 1 > columns ? '' : ' ');
    return [`${paint.dim('Misses')} ${misses} of ${maxMisses}`, padded(paint.red(letters), columns)];
  }
  const dots = Array.from({ length: maxMisses }, (_, miss) => (miss < misses ? paint.red('●') : paint.dim('○')));
  return [paint.dim(MISSES_LABEL) + dots.join(' '), spaces(MISSES_LABEL.length) + paint.red(wrong.join(' '))];
}

/** Gives the misses and the unused letters in as few lines as possible, for a window with no room for the gallows. */
export function drawBriefStatus(board: HangmanBoard, columns: number, paint: Paint): string[] {
  const misses = `Misses ${board.misses} of ${board.maxMisses}  ${paint.red(wrongLetters(board).join(' '))}`;
  if (board.status !== 'playing') return [misses];
  const pool = unusedLetters(board, '·').join('');
  const labelled = `Unused ${pool}`;
  return [misses, labelled.length <= columns ? labelled : pool];
}
