import { isClueHeading, isPuzzleHeading } from '../csv/rows.ts';

/** What a heading can name. A puzzle file's own headings are `puzzle`, `category`, `clue` and `code`. */
export type Role = 'puzzle' | 'answer' | 'category' | 'clue' | 'code' | 'topic' | 'hint';

export function roleOf(cell: string): Role | undefined {
  const name = cell.replace(/^#/, '').trim().toLowerCase();
  if (namesPuzzles(cell)) return isPuzzleHeading(name) ? 'puzzle' : 'answer';
  if (isClueHeading(name)) return name === 'category' || name === 'clue' ? name : 'code';
  if (/^(topics?|categories)$/.test(name)) return 'topic';
  return /^(hints?|definitions?|clues)$/.test(name) ? 'hint' : undefined;
}

export function namesPuzzles(cell: string): boolean {
  return /^\s*#?\s*(puzzle|phrase|word|answer)s?\s*$/i.test(cell);
}

/** Whether a row names the puzzles' column and another, as no row of data is likely to. */
export function namesTwoColumns(cells: string[]): boolean {
  return cells.some(namesPuzzles) && cells.some((cell) => roleOf(cell) && !namesPuzzles(cell));
}
