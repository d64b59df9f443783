import { type ClueCode, type Puzzle, type PuzzleRecord, standardRecordPattern } from '../../core/rules.ts';
import { type Dialect, isBlank } from '../csv/dialect.ts';
import { type CsvRow, rowsOf } from '../csv/rows.ts';
import { endOfBody, type Line, lineAt } from '../files/lines.ts';
import { reportProgress } from '../files/progress.ts';
import type { TextFile } from '../files/text-file.ts';

const BATCH_LINES = 1024;
/** This many characters follow the puzzle in `"OWL",3`. */
const TAIL = '",3'.length;

interface LineVisitor {
  /** The puzzle is the file's text between `from` and `to`. */
  standard: (from: number, to: number, line: number) => void;
  other: (row: CsvRow) => void;
}

/** Visits a puzzle file's rows in order. Only the lines that are not good records in standard form are parsed. */
export async function scanLines(
  file: TextFile,
  dialect: Dialect,
  codes: ClueCode[],
  visit: LineVisitor,
): Promise<void> {
  const body = file.text.slice(0, endOfBody(file.text));
  // In a file with another separator, a line such as "OWL",3 is not a good record, so no clue code may match.
  const pattern = new RegExp(`${standardRecordPattern(dialect.separator === ',' ? codes : [])}(?:\\r\\n?|\\n|$)`, 'y');
  // Holds the offset of each line's puzzle in this batch, or 0 if the line is not in standard form.
  const froms = new Int32Array(BATCH_LINES);
  for (let start = 0, firstLine = 1; start < body.length; firstLine += BATCH_LINES) {
    if (start > 0) await reportProgress(file, start);
    const others: Line[] = [];
    let size = 0;
    for (; size < BATCH_LINES && start < body.length; size++) {
      pattern.lastIndex = start;
      const line = pattern.test(body) ? undefined : lineAt(body, start, firstLine + size);
      if (line && !isBlank(line.text)) others.push(line);
      froms[size] = line ? 0 : start + 1;
      start = line ? line.end : pattern.lastIndex;
    }
    const rows = rowsOf(others, file, dialect);
    for (let index = 0, next = 0; index < size; index++) {
      const from = froms[index] as number;
      if (from > 0) visit.standard(from, body.indexOf('"', from), firstLine + index);
      else if (rows[next]?.line.number === firstLine + index) visit.other(rows[next++] as CsvRow);
    }
  }
}

/** Visits every line that is neither blank nor the `sep=` line, split into its fields. */
export function eachRow(file: TextFile, dialect: Dialect, visit: (row: CsvRow) => void): Promise<void> {
  // With no clue codes, no line counts as a record in standard form.
  return scanLines(file, dialect, [], { standard() {}, other: visit });
}

/** This is a good record in standard form. Its parts are cut out only on demand, because that slows a large file. */
export class StandardEntry {
  constructor(
    private readonly text: string,
    private readonly from: number,
    private readonly to: number,
    readonly line: number,
    readonly number: number,
  ) {}

  get record(): PuzzleRecord {
    const { text, from, to } = this;
    return { puzzle: text.slice(from, to) as Puzzle, clueCode: Number(text[to + TAIL - 1]) as ClueCode };
  }

  get lineText(): string {
    return this.text.slice(this.from - 1, this.to + TAIL);
  }

  get row(): CsvRow {
    const { text, from, record, lineText } = this;
    const stop = this.to + TAIL;
    const ending = text.startsWith('\r\n', stop) ? 2 : Number(text[stop] === '\n' || text[stop] === '\r');
    const line = { number: this.line, text: lineText, start: from - 1, end: stop + ending };
    return { line, fields: [record.puzzle, String(record.clueCode)], problem: undefined };
  }
}
