import type { Reply } from '../../core/play/game.ts';
import type { RoundPosition } from '../../core/play/round.ts';
import type { Marker } from './marker.ts';
import type { Box } from './pictures/bitmap.ts';
import type { Size } from './pictures/blocks.ts';

/** Draws a game. It is given only the board, so it cannot show anything that the player has not found. */
export interface Screen<View> {
  /** These words finish the sentence "A wrong answer …". */
  wrongAnswer: string;
  /** A few words on how to guess. The prompt lists the other moves after them. */
  howToPlay: string;
  /** Returns the lines that a reply adds to the output in a pipe. */
  transcript(board: View, reply: Reply): string[];
  /** Returns the same information in sentences, for a screen reader. */
  speech(board: View, reply: Reply, heading?: string): string[];
  /** Loads the full-screen layout. Only a terminal needs it, so scripts start sooner. */
  layout(): Promise<Layout<View>>;
}

export interface Layout<View> {
  /** Whether the terminal should be asked if it shows images. */
  wantsImages: boolean;
  frame(scene: Scene<View>, window: Window): Frame;
}

/** Everything that a person is shown before they type. */
export interface Scene<View> {
  board: View;
  reply: Reply;
  round: RoundPosition | undefined;
  /** If this is set, it is shown in place of the round or the puzzle's title. */
  heading?: string;
  score: string;
  /** Remarks from outside the game, such as a warning or the answer just passed over. */
  notes: string[];
  /** A sentence that says what can be typed now. */
  offer: string;
  /** The marker that the arrows move over the letters, in a game by keys. */
  marker?: Marker;
}

export interface Window {
  columns: number;
  /** The number of rows, not counting the row of the prompt. */
  rows: number;
  graphics?: Graphics;
}

/** How the terminal shows images. `cell` is the size of one character cell, without which sixel cannot be drawn. */
export type Graphics = { protocol: 'kitty'; cell?: Box } | { protocol: 'sixel'; cell: Box };

export interface Frame {
  lines: string[];
  /** The column at which the prompt starts, from 0. */
  margin?: number;
  /** This text is shown at the right of the prompt, while there is room for it. */
  aside?: string;
  /** Where the images go, in a terminal that shows them. */
  placements?: Placement[];
}

/** The row and the column are those of an image's top left cell, from 0. */
export interface Placement {
  /** The name is a flag's description, or a picture word's emoji. */
  name: string;
  size: Size;
  row: number;
  column: number;
}
