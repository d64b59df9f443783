import { readFileSync } from 'node:fs';
import type { Atlas } from '../core/hidden-words/deal.ts';

export interface Picture {
  width: number;
  /** Four bytes a pixel, row by row, in base64. */
  rgba: string;
}

/** Keyed by each flag's description, which is all that a board says about a covered row. */
export type FlagPictures = Record<string, { small: Picture; large: Picture }>;

export function readAtlas(): Atlas {
  return readBuilt('atlas.json');
}

export function readFlagPictures(): FlagPictures {
  return readBuilt('flags.json');
}

/** The build puts these beside the bundle rather than in it, so that other commands never load them. */
function readBuilt<Content>(name: string): Content {
  return JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'));
}
