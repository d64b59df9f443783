// Of a workbook, one visible sheet is read, without its hidden rows and columns.
import { clueKey } from '../../../core/clues.ts';
import { CannotRun } from '../../../core/errors.ts';
import { clip, count, quote } from '../../../core/text/wording.ts';
import { readBytes, type TextFile } from '../../files/text-file.ts';
import { isFilled } from '../text-shape.ts';
import type { ListOptions, ListSource } from '../word-list.ts';
import type { SeenSheet } from './xlsx.ts';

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
  const sheets = await (await import('./xlsx.ts')).readSheets(path, bytes).catch((error) => {
    if (error instanceof CannotRun) throw error;
    throw new CannotRun(
      `${path} is a workbook that cannot be read: it is damaged, or has a password. Open it in its spreadsheet program, and save it again as .xlsx or CSV`,
    );
  });
  const sheet = chooseSheet(path, sheets, options.sheet);
  const { rows, hiddenCells: hidden } = sheet;
  const others = sheets.filter((other) => other !== sheet);

  const visible = rows.filter(({ label }) => !label);
  const filled = new Set(visible.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))));
  if (filled.size === 1 && !options.puzzleColumn && options.arrangement !== 'by-column')
    for (const row of visible) Object.assign(row, { bare: true, cells: row.cells.filter(isFilled) });
  const unreadSheets = others
    .filter(({ isHidden }) => !isHidden && !options.sheet)
    .map(({ name, rows }) => ({ name: `the sheet ${quote(name)}`, texts: rows.flatMap(({ cells }) => cells) }));
  return {
    format: `the sheet ${quote(sheet.name)}`,
    tables: [{ rows: () => rows }],
    notes: [
      hidden.length > 0 && `Passed over ${count(hidden.length, 'cell')} in hidden columns; unhide them to use them.`,
      others.length > 0 && `--sheet NAME reads another sheet: ${listNames(others)}.`,
    ].filter((note) => typeof note === 'string'),
    unreadParts: [{ name: 'a hidden column', texts: hidden }, ...unreadSheets],
  };
}

function chooseSheet(path: string, sheets: SeenSheet[], asked: string | undefined): SeenSheet {
  // Apple's Numbers puts a sheet about the export first, in the user's language.
  const isSummary = ({ name, rows }: SeenSheet): boolean =>
    name === 'Export Summary' || rows.slice(0, 3).some(({ text }) => /Numbers.*Excel/.test(text.slice(0, 1000)));
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const chosen = asked
    ? sheets.find(({ name }) => clueKey(name) === clueKey(asked))
    : (visible.find((sheet) => !isSummary(sheet)) ?? visible[0]);
  if (chosen) return chosen;
  if (sheets.length === 0) throw new CannotRun(`${path} is a workbook with no cells in it`);
  throw new CannotRun(
    `${path} has no ${asked ? `sheet ${quote(asked)}` : 'visible sheet'} with cells in it; give --sheet one of ${listNames(sheets)}`,
  );
}

function listNames(sheets: SeenSheet[]): string {
  return clip(sheets.map(({ name }) => quote(name)).join(', '), 300);
}
