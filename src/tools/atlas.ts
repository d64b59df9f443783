import type { Atlas } from '../core/hidden-words/deal.ts';
import { readBuilt } from './built.ts';

export interface Picture {
  width: number;
  /** Four bytes a pixel, row by row, in base64. */
  rgba: string;
}

/** Keyed by each flag's description, which is all that a board says about a covered row. */
export type FlagPictures = Record<string, { small: Picture; large: Picture }>;

export function readAtlas(): Atlas {
  return JSON.parse(readBuilt('atlas.json').toString());
}

export function readFlagPictures(): FlagPictures {
  return JSON.parse(readBuilt('flags.json').toString());
}
