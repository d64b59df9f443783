// The types that the steps of the list reader pass to each other. read.ts shows the steps in order.
import type { Problem } from '../../core/rules.ts';
import type { Language } from '../../core/text/languages.ts';
import type { TextFile } from '../files/text-file.ts';

/** The options of the command line that say how to read a list. */
export interface LayoutOptions {
  /** A heading, or a number from 1. */
  puzzleColumn?: string;
  clueColumn?: string;
  /** Undefined leaves the choice to the reader. */
  header?: boolean;
  /** The text between cells, or one of the words "none", "space" and "auto". */
  delimiter?: string;
  byColumn?: boolean;
  byRow?: boolean;
  everyCell?: boolean;
  pairs?: boolean;
  sheet?: string;
}

export interface ListOptions extends LayoutOptions {
  /** The puzzles are looked for in this language's script. The default is Latin. */
  language?: Language;
  /** The caller has one clue for every puzzle, and wants no categories or hints. */
  puzzlesOnly?: boolean;
  /** A line of text is one puzzle, whatever is in it. */
  wholeLines?: boolean;
  /** Whether a cell names a clue of the set. Such a cell shows that its row is data, and its column the clues. */
  isClue(cell: string): boolean;
}

/** One way to read a file, and the options that ask for it. An option that is set to undefined must be left out. */
export interface Reading {
  options: LayoutOptions;
  /** Completes "use these options if …". */
  condition: string;
}

/** A question about a file that its content does not answer. If the reader guessed, the first reading is its guess. */
export interface Doubt {
  place?: Place;
  question: string;
  readings: Reading[];
}

/** A line number, or a path in JSON, YAML or source code. */
export type Place = number | string;

/** What a row is, if it is not an entry. "other" is text outside the list, such as prose or a version number. */
export type Label = 'title' | 'heading' | 'category' | 'comment' | 'other';

export interface Row {
  place: Place;
  text: string;
  cells: string[];
  label?: Label;
  /** The category that the row stands under. On a row with the label "category", it is the one that begins there. */
  category?: string;
  /** The cells are a puzzle and perhaps its hint, whatever columns the table has. */
  bare?: boolean;
  /** Why the row could not be read. */
  problem?: Problem;
  /** The label is a guess. */
  doubt?: Doubt;
}

export interface Table {
  /**
   * "lines" and "grid" were typed by hand, so the layout step looks for comments, titles and a heading among their rows.
   * In "labelled", the format has shown what each row is, and the source has labelled them.
   */
  kind: 'lines' | 'grid' | 'labelled';
  /** Each call starts again from the first row. There can be millions, so they are not kept. */
  rows(): Iterable<Row>;
  /** The names of the columns of a labelled table, if the format gives them. */
  heading?: string[];
  /** The heading is made of keys, so the order of the columns means nothing. */
  keyed?: boolean;
  /** Set if the cells were divided by CSV's rules, under which a cell can be cut by accident. */
  separator?: string;
  /** The first row has one cell, and the rest are not expected to have more. */
  oneColumn?: boolean;
  /** The text beside a puzzle is a hint, even if it repeats. */
  hinted?: boolean;
  /** The first column that could hold the puzzles does so, by the format's custom. */
  puzzlesFirst?: boolean;
  everyCell?: boolean;
  /** The file is one Markdown table whose rows begin with a bar. See `countsEmptyCell` in columns.ts. */
  startsWithBar?: boolean;
}

/** What the source step makes of a file. */
export interface Source {
  /** What the file was taken for, such as "a table with commas". */
  format: string;
  tables: Table[];
  /** The options that ask for this reading in place of whole lines. */
  options?: LayoutOptions;
  /** Lines were kept whole because of `wholeLines`. */
  keptWhole?: boolean;
  /** Other readings that are less likely, but worth a mention. */
  tips?: Reading[];
  /** The sheets of a workbook that have cells and were not read. */
  otherSheets?: string[];
}

/** Returns undefined if the file is not in this source's format. */
export type SourceReader = (file: TextFile, options: ListOptions) => Source | undefined | Promise<Source | undefined>;

/** Numbered from 0. */
export interface Columns {
  puzzle: number;
  category?: number;
  hint?: number;
  /** A column that looks more like puzzles than the one that was chosen. */
  rival?: number;
}

/** Text that a list offers as a puzzle. The rules have not checked it yet. A missing category or hint is empty. */
export interface Entry {
  label?: undefined;
  place: Place;
  /** The whole row or, if the row holds several puzzles, the cell. */
  text: string;
  puzzle: string;
  category: string;
  hint: string;
  problem?: Problem;
}

export type LabelledRow = Row & { label: Label };
