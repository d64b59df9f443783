// The small measurements of lines and cells from which the reader makes its guesses.
import { CannotRun } from '../../core/errors.ts';
import { formatNumber } from '../../core/text/wording.ts';

/** Guesses are made from this much of a file, which is about a thousand rows. */
export const SAMPLE_CHARACTERS = 32_000;
export const MOST_TITLES = 10;
export const MOST_ENTRIES = 2_000_000;

export function checkEntryCount(path: string, entries: number): void {
  if (entries <= MOST_ENTRIES) return;
  throw new CannotRun(
    `${path} is over the limit of ${formatNumber(MOST_ENTRIES)} entries; split it into smaller files`,
  );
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

export function isFilled(cell: string): boolean {
  return cell.trim() !== '';
}

/** The cells of a column that are not empty. */
export function cellsIn(rows: { cells: string[] }[], column: number): string[] {
  return rows.map(({ cells }) => cells[column] ?? '').filter(isFilled);
}

/** The share of the cells that are different from each other: 1 if none repeats, and near 0 if all are the same. */
export function variety(cells: string[]): number {
  return new Set(cells.map((cell) => cell.toUpperCase())).size / cells.length;
}

/** Whether the text has a letter of any script. The Unicode class is slow to compile, so ASCII is tried first. */
export function hasLetter(text: string): boolean {
  return /[A-Za-z]/.test(text) || (/[^ -~]/.test(text) && /\p{L}/u.test(text));
}

export function countWords(text: string): number {
  return text.trim().split(/\s+/).length;
}

/** Whether the text reads more like a definition than like a puzzle. */
export function isSentence(text: string): boolean {
  return countWords(text) >= (/[.!?]\s*$/.test(text) ? 2 : 4);
}

/** Whether a line is a sentence, and not a row of cells or a run of words with commas between them. */
export function isDefinition(line = ''): boolean {
  const parts = line.split(/[,;]/).length;
  return (
    isSentence(line) && !line.trim().includes('\t') && (parts < 3 || countWords(line) > parts * (parts > 5 ? 2.5 : 1.5))
  );
}
