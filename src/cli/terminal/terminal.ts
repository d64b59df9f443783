import type { Ask } from '../../core/play/game-loop.ts';
import type { Scene } from '../screens/screen.ts';

/** The terminal at which a person plays. It either draws a full screen or prints plain lines. */
export interface Terminal<View> {
  /** Shows the scene and returns the line typed, or undefined once the person has left. `draft` is at the prompt. */
  prompt(scene: Scene<View>, draft: string | undefined): Promise<string | undefined>;
  ask: Ask;
  /** Gives the terminal back to the shell. Returns whether the person left by Ctrl-C. */
  close(): Promise<boolean>;
}
