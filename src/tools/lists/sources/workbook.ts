// A workbook is read as a person sees it: one visible sheet, without its hidden rows and columns.
import { clueKey } from '../../../core/clues.ts';
import { CannotRun } from '../../../core/errors.ts';
import { clip, count, quote } from '../../../core/text/wording.ts';
import { readBytes, type TextFile } from '../../files/text-file.ts';
import { findTextFault } from '../faults.ts';
import { roleOf } from '../headings.ts';
import { isFilled } from '../measures.ts';
import type { ListOptions, ListSource, Row } from '../word-list.ts';
import { toCell } from './data-search.ts';
import type { Sheet } from './xlsx.ts';

const ERROR_VALUE = /^#(N\/A|[A-Z0-9/]+[!?])$/;

/** Returns undefined if the file is text. Some programs export text under a workbook's name. */
export async function openWorkbook(path: string): Promise<TextFile | undefined> {
  const [, isWorkbook] = /\.(?:(xls[xmb]?|ods|numbers)|docx?|odt|pages|pdf)$/i.exec(path) ?? [undefined, null];
  const bytes = isWorkbook === null ? undefined : await readBytes(path);
  if (!bytes?.includes(0) || /^(fffe|feff)/.test(bytes.toString('hex', 0, 2))) return undefined;
  if (/\.xls[xm]$/i.test(path)) return { path, text: '', bytes };
  throw new CannotRun(
    isWorkbook
      ? `${path} is a workbook of a kind that is not read; open it in its spreadsheet program, and save it as .xlsx or CSV`
      : `${path} is a document, which is not read; open it, and copy the words into a text file, one on each line`,
  );
}

export async function readWorkbook({ path, bytes }: TextFile, options: ListOptions): Promise<ListSource | undefined> {
  if (!bytes?.includes(0) || !/\.xls[xm]$/i.test(path)) return undefined;
  const sheets = (await loadSheets(path, bytes)).filter(({ rows }) => rows.length > 0);
  const sheet = chooseSheet(path, sheets, options.sheet);
  const others = sheets.filter((other) => other !== sheet);
  const hidden = sheet.rows.flatMap(({ cells }) =>
    cells.filter((cell, column) => cell && sheet.hiddenColumns.has(column)),
  );
  const rows = readRows(sheet);

  const visible = rows.filter(({ label }) => !label);
  const filled = new Set(visible.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))));
  if (filled.size === 1 && !options.puzzleColumn && !options.byColumn)
    for (const row of visible) Object.assign(row, { bare: true, cells: row.cells.filter(isFilled) });
  const unreadSheets = options.sheet ? [] : others.filter(({ isHidden }) => !isHidden);
  return {
    format: `the sheet ${quote(sheet.name)}`,
    tables: [{ rows: () => rows }],
    notes: [
      hidden.length > 0 && `Passed over ${count(hidden.length, 'cell')} in hidden columns; unhide them to use them.`,
      others.length > 0 && `--sheet NAME reads another sheet: ${listNames(others)}.`,
    ].filter((note) => typeof note === 'string'),
    unreadParts: [
      { name: 'a hidden column', texts: hidden },
      ...unreadSheets.map(({ name, rows }) => ({
        name: `the sheet ${quote(name)}`,
        texts: rows.flatMap(({ cells }) => cells),
      })),
    ],
  };
}

async function loadSheets(path: string, bytes: Buffer): Promise<Sheet[]> {
  const { readSheets } = await import('./xlsx.ts');
  try {
    return readSheets(path, bytes);
  } catch (error) {
    if (error instanceof CannotRun) throw error;
    throw new CannotRun(
      `${path} is a workbook that cannot be read: it is damaged, or has a password. Open it in its spreadsheet program, and save it again as .xlsx or CSV`,
    );
  }
}

function chooseSheet(path: string, sheets: Sheet[], asked: string | undefined): Sheet {
  // Apple's Numbers puts a sheet about the export first, in the user's language.
  const isSummary = ({ name, rows }: Sheet): boolean =>
    name === 'Export Summary' ||
    rows.slice(0, 3).some(({ cells }) => cells.some((cell) => /Numbers.*Excel/s.test(cell.slice(0, 1000))));
  const chosen = asked
    ? sheets.find(({ name }) => clueKey(name) === clueKey(asked))
    : (sheets.find((sheet) => !sheet.isHidden && !isSummary(sheet)) ?? sheets.find(({ isHidden }) => !isHidden));
  if (chosen) return chosen;
  if (sheets.length === 0) throw new CannotRun(`${path} is a workbook with no cells in it`);
  throw new CannotRun(
    `${path} has no ${asked ? `sheet ${quote(asked)}` : 'visible sheet'} with cells in it; give --sheet one of ${listNames(sheets)}`,
  );
}

function listNames(sheets: Sheet[]): string {
  return clip(sheets.map(({ name }) => quote(name)).join(', '), 300);
}

function readRows(sheet: Sheet): Row[] {
  const rows = new Map<number, Row>();
  for (const { number, isHidden, lacksValue, cells: values } of sheet.rows) {
    const shown = values.map((value, column) => (sheet.hiddenColumns.has(column) ? '' : toCell(value)));
    const text = shown.filter(isFilled).join(', ') || (lacksValue ? '=…' : '');
    const cells = shown.map((cell) => (ERROR_VALUE.test(cell) ? '' : cell));
    const label = isHidden ? 'hidden' : cells.some(isFilled) || lacksValue ? undefined : 'other';
    if (text)
      rows.set(number, {
        place: number,
        text,
        cells,
        label,
        isAfterGap: !rows.has(number - 1),
        fault: lacksValue ? 'no-value' : findTextFault(text),
      });
  }
  applyMerges(rows, sheet);
  return [...rows.values()];
}

/** A merged cell has its value in its first row and column. */
function applyMerges(rows: Map<number, Row>, { merges }: Sheet): void {
  const [firstRow] = rows.keys();
  const hasColumns = [...rows.values()].some(({ cells }) => cells.filter(isFilled).length > 1);
  let budget = rows.size * 10;
  for (const { top, left, bottom, right } of merges) {
    const row = rows.get(top);
    const value = row?.cells[left] ?? '';
    // Across the table and alone in its row, it names what is below it.
    if (
      row &&
      hasColumns &&
      right > left &&
      top === bottom &&
      row.cells.filter(isFilled).length === 1 &&
      !roleOf(value)
    )
      Object.assign(row, top === firstRow ? { label: 'title' } : { label: 'category', category: value });
    for (let number = top + 1; row && number <= bottom && budget-- > 0; number++) {
      const below = rows.get(number);
      if (below) below.cells[left] ||= value;
      // Of a heading that is two rows high, the lower row names the columns.
      if (below && roleOf(value) && top <= Number(firstRow) + 2) row.label = 'title';
    }
  }
}
