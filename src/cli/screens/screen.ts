import type { Reply } from '../../core/play/game.ts';
import type { RoundPosition } from '../../core/play/round.ts';

/** How a game looks. It is given only the board, so it cannot show more than the player has earned. */
export interface Screen<View> {
  /** Finishes "A wrong answer …". */
  wrongAnswer: string;
  /** How to guess, in a few words that the other moves will follow. */
  howToPlay: string;
  /** What a reply adds to a piped transcript. */
  transcript(board: View, reply: Reply): string[];
  /** The same in sentences, for a screen reader. */
  speech(board: View, reply: Reply): string[];
  /** Loaded only at a terminal, so that scripts start sooner. */
  layout(): Promise<Layout<View>>;
}

export interface Layout<View> {
  /** Whether the terminal should be asked if it shows images. */
  wantsImages: boolean;
  frame(scene: Scene<View>, window: Window): Frame;
}

/** All that a person is shown before they type. */
export interface Scene<View> {
  board: View;
  reply: Reply;
  round: RoundPosition | undefined;
  score: string;
  /** Remarks from outside the game, such as a warning or the answer just passed over. */
  notes: string[];
  /** What can be typed now. */
  offer: string;
}

export interface Window {
  columns: number;
  /** Not counting the one that the prompt takes. */
  rows: number;
  graphics?: Graphics;
}

export type Graphics = { protocol: 'kitty' } | { protocol: 'sixel'; cell: { width: number; height: number } };

export interface Frame {
  lines: string[];
  /** The column at which the prompt starts, from 0. */
  margin?: number;
  /** Shown at the right of the prompt, while the typing leaves it room. */
  aside?: string;
  images?: Image[];
}

/** The escape codes that draw a picture at the cursor and take it away, and its top left cell, from 0. */
export interface Image {
  row: number;
  column: number;
  draw: string;
  erase: string;
}
