// The sample from which a layout is found, what the rules count in it, and the limits on the whole list.
import { CannotRun } from '../../core/errors.ts';
import { LONGEST_LINE } from '../../core/rules.ts';
import { formatNumber } from '../../core/text/wording.ts';
import { isFilled } from './text-shape.ts';
import type { Row } from './word-list.ts';

/** A layout is found from this much of a file. */
const SAMPLE_CHARACTERS = 32_000;
const SAMPLE_ROWS = 400;
const MOST_CELLS = 2000;
export const MOST_ENTRIES = 2_000_000;

export function sampleOf(text: string): string {
  return text.slice(0, SAMPLE_CHARACTERS);
}

/** The message for a file that is past any limit. `where` is the file, with the line if it is known. */
export function overLimit(where: string, limit: string, advice = 'split it, or save it as CSV'): CannotRun {
  return new CannotRun(`${where} is over the limit of ${limit}; ${advice}`);
}

export function checkEntryCount(path: string, entries: number): void {
  if (entries > MOST_ENTRIES)
    throw overLimit(path, `${formatNumber(MOST_ENTRIES)} entries`, 'split it into smaller files');
}

/** Whether the test holds for more than half of the values. */
export function mostly<Value>(values: Value[], test: (value: Value) => unknown): boolean {
  return values.filter(test).length * 2 > values.length;
}

/** Whether the test holds for at least three values in four, and there is one. */
export function nearlyAll<Value>(values: Value[], test: (value: Value) => unknown): boolean {
  return values.length > 0 && values.filter(test).length * 4 >= values.length * 3;
}

/** The number that occurs most often. A tie goes to the smaller number, and an empty list gives 0. */
export function commonest(numbers: number[]): number {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([one, many], [other, more]) => more - many || one - other)[0]?.[0] ?? 0;
}

/** The cells of a column that are not empty. */
export function cellsIn(rows: { cells: string[] }[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter(isFilled);
}

/** The share of the cells that are different from each other: 1 if none repeats, and near 0 if all are the same. */
export function variety(cells: string[]): number {
  return new Set(cells.map((cell) => cell.toUpperCase())).size / cells.length;
}

/** Whether a blank line stands between the first row and the list, in a list that does not have one after every row. */
export function standsApart([, second, third]: Row[]): boolean {
  return Boolean(second?.isAfterGap && third && !third.isAfterGap);
}

/** The first rows, copied and cut. If a source's own rows were kept, V8 would expect its later rows to last, and free them slowly. */
export function takeSample(rows: Iterable<Row>, mostRows = SAMPLE_ROWS): Row[] {
  const sample: Row[] = [];
  let [size, kept] = [0, 0];
  for (const row of rows) {
    const [text, line] = [row.text.slice(0, LONGEST_LINE), row.line?.slice(0, LONGEST_LINE)];
    sample.push({ ...row, text, line, cells: row.cells.slice(0, MOST_CELLS) });
    if (!row.label) [size, kept] = [size + text.length + 1, kept + 1];
    if (size >= SAMPLE_CHARACTERS || sample.length >= SAMPLE_CHARACTERS || kept >= mostRows) break;
  }
  return sample;
}
