import { clueKey } from '../../core/clues.ts';
import type { Fault } from '../../core/rules.ts';
import { quote } from '../../core/wording.ts';
import { dialectOf } from '../csv/dialect.ts';
import { eachBatch, eachRow, type Row, textFault, usedWidth } from '../csv/rows.ts';
import { type Line, linesOf } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';
import { type Columns, chooseColumns } from './columns.ts';
import type { ImportOptions } from './options.ts';
import { tableLines } from './table-lines.ts';

/** A row of the source, before the rules have seen it. */
export interface SourceRow {
  line: number;
  puzzle: string;
  category: string;
  /** Set if the row could not be read as a puzzle and a category. */
  fault?: Fault;
}

/** How the source turned out to be laid out. */
export interface Shape {
  heading?: Line;
  /** Undefined for a plain list, and for a table in which no row was wide enough to have columns. */
  columns?: Columns;
}

type Visit = (row: SourceRow) => void;

export function eachSourceRow(source: TextFile, options: ImportOptions, visit: Visit): Promise<Shape> {
  const plain = options.clue !== undefined && options.puzzleColumn === undefined;
  return (plain ? eachListLine : eachTableRow)(source, options, visit);
}

async function eachListLine(source: TextFile, { header }: ImportOptions, visit: Visit): Promise<Shape> {
  const shape: Shape = {};
  await eachBatch(source, linesOf(source.text), (lines) => {
    for (const line of lines) {
      if (header && !shape.heading) shape.heading = line;
      else visit({ line: line.number, puzzle: line.text.trim(), category: '', fault: textFault(line.text, source) });
    }
  });
  return shape;
}

async function eachTableRow(source: TextFile, options: ImportOptions, visit: Visit): Promise<Shape> {
  const found = dialectOf(source.text);
  const dialect = { ...found, separator: options.delimiter ?? found.separator };
  const shape: Shape = {};
  const visitRow = (row: Row): void => {
    const { line, fields } = row;
    const header = options.header && !shape.heading;
    if (!shape.columns && setsColumns(fields, options)) {
      shape.columns = chooseColumns(fields, { ...options, header }, `${source.path}:${line.number}`);
      if (shape.columns.heading) shape.heading = line;
    } else if (header) {
      shape.heading = line;
    }
    if (shape.heading !== line) visit(pickCells(row, shape.columns));
  };
  await eachRow(source, visitRow, dialect, tableLines(source, dialect.separator));
  return shape;
}

/** A row of one cell, such as a title, cannot start a table that needs two columns. */
function setsColumns(fields: string[], { clue, puzzleColumn = '' }: ImportOptions): boolean {
  const width = usedWidth(fields);
  return (
    width > 1 ||
    (width === 1 && clue !== undefined && (puzzleColumn === '1' || clueKey(puzzleColumn) === clueKey(fields[0] ?? '')))
  );
}

function pickCells({ line, fields, fault }: Row, columns: Columns | undefined): SourceRow {
  const refuse = (why: Fault): SourceRow => ({ line: line.number, puzzle: '', category: '', fault: why });
  if (fault) return refuse(fault);
  if (!columns) {
    const message = `${quote(line.text)} has only one column; it may be a title, or part of a plain list`;
    return refuse({ code: 'missing-clue', message });
  }
  const { puzzle, clue = -1, width } = columns;
  // Extra separators are harmless only if nothing stands after the last cell in use: "PARIS, TEXAS," hides its comma.
  if (fields.length > width && usedWidth(fields) > Math.max(puzzle, clue) + 1) {
    const message = `${quote(line.text)} has ${fields.length} cells and the first row ${width}; quote a cell that holds a separator`;
    return refuse({ code: 'extra-field', message });
  }
  return { line: line.number, puzzle: fields[puzzle] ?? '', category: fields[clue] ?? '' };
}
