// Draws how a game stands: the figure, the unused letters and the misses.
import type { HangmanBoard } from '../../../core/play/protocol.ts';
import type { Paint } from '../../io/colour.ts';
import type { Scene } from '../screen.ts';
import { inGroups, padded, sideBySide, spaces, widthOf } from '../text.ts';
import { unusedLetters, wrongLetters } from './board-text.ts';
import { drawFigure, type Figure } from './figures.ts';

/** The unused letters take two rows, or more if the columns are too few. */
const FEWEST_POOL_ROWS = 2;
const MISSES_LABEL = 'Misses  ';

/** A scene, and what it is drawn with. */
export type GameScene = Scene<HangmanBoard> & { figure: Figure; paint: Paint };

/** Draws the figure, with the letters and the misses at its right. */
export function drawFigureAndLetters(scene: GameScene, size: 'large' | 'small', columns: number): string[] {
  const drawing = drawFigure(scene.figure[size], scene.board, scene.paint);
  const gap = columns < 60 ? 1 : 5;
  return sideBySide(drawing, gap, drawLetters(scene, columns - widthOf(drawing[0] ?? '') - gap));
}

/** Draws the unused letters and the misses. The height and width stay the same for the whole game. */
export function drawLetters(scene: GameScene, columns: number): string[] {
  const { board, marker, paint } = scene;
  const pool = drawPool(scene);
  const rows = Math.max(FEWEST_POOL_ROWS, Math.ceil(pool.length / ((columns + 1) >> 1)));
  const perRow = Math.ceil(pool.length / rows);
  if (marker) marker.rowLength = perRow;
  const poolLines = inGroups(pool, perRow).map((row) => row.join(' '));
  const lines = [paint.dim('Unused letters'), ...poolLines, '', ...drawMisses(board, columns, paint)];
  // The blank line makes way when the letters need more rows.
  return rows > FEWEST_POOL_ROWS ? lines.toSpliced(rows + 1, 1) : lines;
}

/** The letter under the marker is a capital, so that it stands out without colour too. */
function drawPool({ board, marker, paint }: GameScene): string[] {
  const marked = board.status === 'playing' ? marker?.letter : undefined;
  return unusedLetters(board, paint.dim('·')).map((cell, at) =>
    board.alphabet[at] === marked ? paint.inverse(marked) : cell,
  );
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

/** Gives the misses and the unused letters in as few lines as possible, for a window with no room for the figure. */
export function drawBriefStatus(scene: GameScene, columns: number): string[] {
  const { board, paint } = scene;
  const misses = `Misses ${board.misses} of ${board.maxMisses}  ${paint.red(wrongLetters(board).join(' '))}`;
  if (board.status !== 'playing') return [misses];
  const pool = drawPool(scene).join('');
  const labelled = `Unused ${pool}`;
  return [misses, widthOf(labelled) <= columns ? labelled : pool];
}
