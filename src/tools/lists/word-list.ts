// The types that the steps of the list reader pass to each other. read.ts shows the steps in order.
import type { Language } from '../../core/text/languages.ts';
import type { Fault } from './faults.ts';

/** The options of the command line that say how to read a list. */
export interface LayoutOptions {
  /** The text between cells, or one of the words "none", "items" and "space". */
  delimiter?: string;
  arrangement?: Arrangement | 'pairs';
  header?: boolean;
  /** A heading, or a number from 1. The column of clues may also be "none". */
  puzzleColumn?: string;
  clueColumn?: string;
  sheet?: string;
  encoding?: string;
}

/** The ways in which puzzles can stand elsewhere than in one column, by the name of the option that asks for each. */
export type Arrangement = 'every-cell' | 'by-column' | 'by-row';

export interface ListOptions extends LayoutOptions {
  language?: Language;
  /** Every entry will get the same clue, so layouts that differ only in their clues are one layout. */
  hasOneClue?: boolean;
}

/** A line number, or a path in JSON, YAML or source code. */
export type Place = number | string;

/** What a row is, if it is not an entry. "other" is text outside the list, such as prose or a version number. */
export type Label = 'title' | 'heading' | 'category' | 'comment' | 'hidden' | 'other';

/** This is a class, because V8 is several times as fast when the rows of a long list have one shape. */
export class Row {
  cells: string[] = [];
  /** The only cell is the puzzle, whatever columns the table has. */
  bare?: boolean;
  label?: Label;
  /** The category that the row stands under. On a row with the label "category", it is the one that begins there. */
  category?: string;
  /** A hint that is in no column, such as the text below an item. */
  hint? = '';
  fault?: Fault;
  /** A blank line stands above it. */
  isAfterGap?: boolean;

  constructor(
    public place: Place,
    public text: string,
    /** The text that is still to be divided into cells. It is undefined if the format has given the cells. */
    public line?: string,
  ) {}
}

/** What a format, or a way to divide lines, says about the rows. */
interface Traits {
  /** The rows that are not entries have their labels, so nobody need look for titles or a heading. */
  labelled?: boolean;
  columnNames?: string[];
  /** The names are keys, so the order of the columns means nothing. */
  keyed?: boolean;
  /** The text beside a puzzle is a hint, even if it repeats. */
  hinted?: boolean;
  arrangement?: Arrangement;
}

export interface Table extends Traits {
  /** Each call starts again from the first row. There can be millions, so they are not kept. */
  rows(): Iterable<Row>;
  /** Set if the rows are still to be divided. Items are lines that had a bullet or a number. */
  holds?: 'lines' | 'items';
}

/** What a format makes of a file. */
export interface ListSource {
  /** Such as "JSON". Text in no format has none. */
  format?: string;
  tables: Table[];
  /** Sentences about the parts of a workbook that are in no row, such as its other sheets. */
  notes?: string[];
  /** The texts in those parts that `import --replace` must not overlook. */
  unreadParts?: { name: string; texts: string[] }[];
}

/** How lines become cells. */
export interface Division extends Traits {
  by: 'nothing' | 'separator' | 'groups' | 'split' | 'pairs' | 'keys';
  /** Such as "a table with commas". */
  name?: string;
  separator?: string;
  /** Its groups are the cells, or it stands between them. */
  pattern?: RegExp;
  /** A line that this leaves whole may have a hint after a dash. No option has said otherwise. */
  hasStrayDashes?: boolean;
  /** In pairs, the hints are sentences, which show where one is missing. */
  hasSentences?: boolean;
  /** In pairs, one line stands above the first pair. */
  hasTitle?: boolean;
}

/** The rows above the entries. */
export interface Top {
  titles: Row[];
  heading?: Row;
}

/** Numbered from 0. */
export interface Columns {
  puzzle: number;
  category?: number;
  hint?: number;
  /** The numbers in the column of categories are clue codes. */
  hasCodes?: boolean;
  /** The categories hardly repeat, so each describes its own puzzle, as a hint does. */
  hasOwnClues?: boolean;
}

/** A complete way to read a table. Applying it guesses nothing. */
export interface Layout extends Division, Top {
  /** The number of cells that most rows have. */
  width: number;
  /** Most rows begin in lower case, so one that has a capital may be a title. */
  isInLowerCase: boolean;
  /** Undefined unless the puzzles are in one column of a table. */
  columns?: Columns;
}

/** One answer to one of the questions about a table, such as how its lines are divided. */
export interface Answer<Value = unknown> {
  value: Value;
  /** With these options, this is the only answer to its question. */
  options: LayoutOptions;
  /** A clause for a person, such as "line 1 is a heading". */
  meaning: string;
}

/** What the rules about dividing lines are given. */
export interface TextSample {
  /** The first rows, without the comments and categories. */
  rows: Row[];
  /** Their lines, without a title at the top. The separators inside quotes are masked. */
  lines: string[];
  /** The lines had bullets or numbers. */
  areItems: boolean;
  isCsv: boolean;
}

/** A division that a rule finds. If it is not sure, those of the later rules are offered as well. */
export type Finding = Answer<Division> & { isSure: boolean };

/** Text that a list offers as a puzzle. The rules have not checked it yet. A missing category or hint is empty. */
export interface ListedPuzzle extends Pick<Row, 'place' | 'text' | 'fault'> {
  label?: undefined;
  puzzle: string;
  category: string;
  hint: string;
  columns: Columns | undefined;
}

export type LabelledRow = Row & { label: Label };
export type Item = ListedPuzzle | LabelledRow;
