import type { Problem } from '../../core/rules.ts';
import { cellsIn, hasLetter, mostly } from './measures.ts';
import type { Columns, Grid, Item } from './word-list.ts';

type Take = (place: Item['place'], cells: string[], section: string, problem?: Problem) => void;

/** Turns rows of cells into items: one a row or, with no `columns`, one a cell under the category that heads it. */
export async function eachItem(
  { heading = [], rows }: Grid,
  columns: Columns | undefined,
  visit: (item: Item) => void,
  eachRow: (take: Take) => Promise<void>,
): Promise<void> {
  if (columns) {
    const { puzzle, category = -1, hint = -1 } = columns;
    return eachRow((place, cells, section, problem) => {
      const own = category < 0 ? '' : unguarded(cells[category] ?? '');
      const hinted = hint < 0 ? '' : (cells[hint] ?? '');
      visit({ place, puzzle: cells[puzzle] ?? '', category: own || section, hint: hinted, problem });
    });
  }
  const lists = heading.flatMap((category, index) =>
    category && !isNumbering(cellsIn(rows, index)) ? { category, index, items: [] as Item[] } : [],
  );
  await eachRow((place, cells, _, problem) => {
    if (problem) return visit({ place, puzzle: '', category: '', hint: '', problem });
    for (const { category, index, items } of lists) {
      const puzzle = cells[index];
      if (puzzle?.trim()) items.push({ place, puzzle, category, hint: '' });
    }
  });
  for (const { items } of lists) items.forEach(visit);
}

function isNumbering(cells: string[]): boolean {
  return mostly(cells, (cell) => !hasLetter(cell));
}

/** Without the apostrophe that keeps a spreadsheet from taking an exported cell for a formula. */
function unguarded(cell: string): string {
  return cell[0] === "'" && /^'[=+\-@＝＋－＠]/.test(cell) ? cell.slice(1) : cell;
}
