import type { LayoutOptions } from '../lists/word-list.ts';

export interface ImportOptions extends LayoutOptions {
  /** One clue for every row. */
  clue?: string;
  /** The source's categories, each with the clue that it stands for. */
  map: [category: string, clue: string][];
  simplify?: boolean;
  skipInvalid?: boolean;
  /** The source becomes the whole set. */
  replace?: boolean;
  dryRun?: boolean;
}
