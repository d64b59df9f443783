import type { Problem } from '../../core/rules.ts';
import type { Line } from '../files/lines.ts';

export interface ListOptions {
  /** By heading, or by number from 1. */
  puzzleColumn?: string;
  clueColumn?: string;
  /** Undefined leaves it to the rules. */
  header?: boolean;
  /** Null for none: a plain list, whatever is in its lines. */
  delimiter?: string | null;
  byColumn?: boolean;
  /** No column is wanted for categories or hints. */
  puzzlesOnly?: boolean;
  /** Whether a cell is known to be a clue. Such a cell marks its row as data, and its column as the clues. */
  isClue(cell: string): boolean;
}

/** Something that a list offers as a puzzle, before the rules have seen it. What it lacks is empty. */
export interface Item {
  /** A line's number, or a path in JSON. */
  place: number | string;
  puzzle: string;
  category: string;
  hint: string;
  /** Set if it could not be read. */
  problem?: Problem;
}

/** What columns are chosen from: a table's first rows, or the first objects of JSON. */
export interface Grid {
  /** Where its first row is, for messages. */
  where: string;
  heading?: string[];
  rows: string[][];
  width: number;
  /** Its rows have their categories from outside it. */
  sectioned: boolean;
  /** Its cells have keys, so their order means nothing. */
  keyed?: boolean;
}

/** From 0. */
export interface Columns {
  puzzle: number;
  category?: number;
  hint?: number;
  /** A column that looks more like puzzles than the one that the rules chose. */
  rival?: number;
}

export interface Layout {
  form: 'plain' | 'table' | 'json';
  /** The table is a set's puzzle file. */
  isSet?: boolean;
  separator?: string;
  titles: Line[];
  heading?: Line;
  /** The heading could as well be a puzzle. */
  guessed?: boolean;
  /** The first row, where it is taken as a puzzle and might be a heading. */
  firstRow?: Line;
  /** Undefined where there are none, or each is a category. */
  columns?: Columns;
  /** It has lines such as `[Animals]`. */
  sectioned?: boolean;
  /** The cells of the heading, or else of the first row. */
  labels: string[];
}

/** A list whose layout is settled. Its items are not kept, as there can be millions. */
export interface WordList {
  layout: Layout;
  each(visit: (item: Item) => void): Promise<void>;
}
