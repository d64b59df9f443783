import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { columnsOf } from '../lists/columns.ts';
import { isJson, refuseOtherFormats } from '../lists/formats.ts';
import { readPlainList } from '../lists/plain-list.ts';
import { readList } from '../lists/read-list.ts';
import { findDivision } from '../lists/separator.ts';
import type { ListFile } from '../lists/source.ts';
import { readTable } from '../lists/table.ts';
import type { Layout, ListOptions, WordList } from '../lists/word-list.ts';
import type { ImportOptions } from './options.ts';

/** What a file whose lines were taken whole would otherwise be. */
export interface Lookalike {
  separator: string;
  /** The reader would not find the separator by itself. */
  unusual: boolean;
  /** Undefined if its columns are ambiguous. */
  layout?: Layout;
}

interface SourceList extends WordList {
  lookalike?: Lookalike;
}

/** The reader's list, except that `--clue` alone takes each line of a text whole. */
export function sourceList(file: ListFile, options: ImportOptions & ListOptions): SourceList {
  const { clue, puzzleColumn, delimiter, byColumn, header = false } = options;
  if (clue !== undefined && !puzzleColumn && delimiter === undefined && !byColumn && !file.isSet && !isJson(file)) {
    refuseOtherFormats(file, options);
    return { ...readPlainList(file, { header }), lookalike: lookalike(file, options) };
  }
  const list = readList(file, options);
  const { guessed, heading, labels, columns } = list.layout;
  if (guessed) {
    throw new CannotRun(
      `${file.path}:${heading?.number}: cannot tell whether this row is a heading; add --no-header if it is a puzzle, ` +
        `or --puzzle-column ${quote(labels[columns?.puzzle ?? 0] ?? '')} if it is the heading`,
    );
  }
  const mayBeWhole = clue && !puzzleColumn && !byColumn && options.simplify && delimiter?.length === 1;
  if (mayBeWhole && file.text.includes(`${delimiter} `)) {
    throw new CannotRun(
      `${file.path}: cannot tell whether ${quote(delimiter)} is part of the puzzles; add --delimiter none if it is, or --puzzle-column 1 if it is not`,
    );
  }
  if (clue === undefined) requireClueColumn(list.layout, file);
  return list;
}

function lookalike(file: ListFile, options: ListOptions): Lookalike | undefined {
  const division = findDivision(file.text, options);
  if (!division) return undefined;
  const found = { separator: division.separator, unusual: division.by === 'mark' };
  try {
    return { ...found, layout: readTable(file, division, options).layout };
  } catch (error) {
    if (error instanceof CannotRun) return found;
    throw error;
  }
}

function requireClueColumn({ form, columns, labels, heading, firstRow, sectioned }: Layout, { path }: ListFile): void {
  if (form !== 'table' || !columns || sectioned || labels.filter(Boolean).length < 2) return;
  if ((columns.category ?? columns.hint) !== undefined) return;
  const line = heading ?? firstRow;
  throw new CannotRun(
    `${path}${line ? `:${line.number}` : ''}: cannot tell which column holds the clues; add --clue-column C, ` +
      `or --puzzle-column ${columns.puzzle + 1} --clue CLUE for all${heading ? '' : ', and --header if this row is a heading'}. ${columnsOf(labels)}`,
  );
}
