export interface ImportOptions {
  /** One clue for every row. */
  clue?: string;
  /** By heading, or by number from 1. */
  puzzleColumn?: string;
  clueColumn?: string;
  header?: boolean;
  /** The source's categories, each with the clue that it stands for. */
  map: [category: string, clue: string][];
  delimiter?: string;
  simplify?: boolean;
  skipInvalid?: boolean;
  dryRun?: boolean;
}
