// The figures that show the misses. The gallows grows with each miss, and the snowman melts.
import figures from '../../../../data/drawings/figures.json';
import type { Reply } from '../../../core/play/game.ts';
import type { HangmanBoard } from '../../../core/play/protocol.ts';
import type { Paint } from '../../io/colour.ts';

/** A drawing has four parts of scenery, such as the post or the sun, and then the six parts of the figure. */
const [ALL_PARTS, FIGURE_PARTS] = [10, 6];

export interface Drawing {
  whole: string[];
  /** This has the shape of `whole`. Each digit is the part that the cell belongs to, in the order of drawing. */
  parts: string[];
  /** This is drawn when the game is won. */
  free: string[];
  /** A figure that loses its parts, and does not gain them, ends as this. */
  melted?: string[];
}

export interface Figure {
  large: Drawing;
  small: Drawing;
  /** What each of six misses does. */
  steps: string[];
}

export const FIGURES = figures satisfies Record<string, Figure>;

export type FigureName = keyof typeof FIGURES;

/** Adds to a reply what its miss did to the figure. Only with six misses does each one change exactly one part. */
export function withFigureStep(reply: Reply, { misses, maxMisses }: HangmanBoard, { steps }: Figure): Reply {
  const isStep = (reply.event === 'miss' || reply.event === 'hint') && reply.about && maxMisses === FIGURE_PARTS;
  return isStep ? { ...reply, message: `${reply.message} ${steps[misses - 1]}` } : reply;
}

/** Draws the figure as far as the misses go. With any number of misses allowed, the last one completes the drawing. */
export function drawFigure({ whole, parts, free, melted }: Drawing, board: HangmanBoard, paint: Paint): string[] {
  const { misses, maxMisses, status } = board;
  if (status === 'won') return free.map((line) => paint.green(line));
  if (status === 'lost' && melted) return melted;
  // With over six misses, the first ones draw the scenery. With fewer, each miss changes several parts of the figure.
  const partsToDraw = Math.max(maxMisses, FIGURE_PARTS);
  const drawn = ALL_PARTS - partsToDraw + Math.floor((misses * partsToDraw) / maxMisses);
  const paintFigure = status === 'lost' ? paint.red : paint.bold;
  return whole.map((line, row) =>
    line.replace(/\S/g, (cell, column: number) => {
      const part = Number(parts[row]?.[column]);
      if (Number.isNaN(part)) return cell;
      if (part >= ALL_PARTS - FIGURE_PARTS) return (melted ? part >= drawn : part < drawn) ? paintFigure(cell) : ' ';
      if (part >= drawn) return paint.dim('·');
      return melted ? paint.yellow(cell) : cell;
    }),
  );
}
