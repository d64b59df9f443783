// Reads the sheets of an Excel workbook (.xlsx) as a person sees them.
import { strFromU8, type UnzipFileFilter, unzipSync } from 'fflate';
import { cellRef, formatValue, parseCellRef, readXlsx, type Sheet } from 'hucre';
import { formatNumber } from '../../../core/text/wording.ts';
import { findTextFault } from '../faults.ts';
import { roleOf } from '../headings.ts';
import { overLimit } from '../sample.ts';
import { isFilled } from '../text-shape.ts';
import type { Row } from '../word-list.ts';
import { toCell } from './data-search.ts';

const MOST_MEBIBYTES = 32;
const MOST_CELLS = 5_000_000;
const ERROR_VALUE = /^#(N\/A|[A-Z0-9/]+[!?])$/;

export interface SeenSheet {
  name: string;
  isHidden: boolean;
  rows: Row[];
  /** The cells of its hidden columns, which the rows leave out. */
  hiddenCells: string[];
}

export async function readSheets(path: string, bytes: Buffer): Promise<SeenSheet[]> {
  const range = findUsedRange(path, unpackXml(path, bytes));
  const charts: string[] = [];
  for (;;) {
    try {
      const workbook = await readXlsx(bytes, { range, readStyles: true, sheets: ({ name }) => !charts.includes(name) });
      return workbook.sheets.map(readSheet).filter(({ rows }) => rows.length > 0);
    } catch (error) {
      // The library takes a sheet that is only a chart for a missing one, so it is asked again without that sheet.
      const chart = /missing worksheet file for sheet "(.*)"/.exec(String(error))?.[1];
      if (!chart || charts.includes(chart)) throw error;
      charts.push(chart);
    }
  }
}

function unpackXml(path: string, bytes: Buffer): string[] {
  let size = 0;
  const filter: UnzipFileFilter = ({ name, originalSize }) => {
    size += /\.(xml|rels)$/.test(name) ? originalSize : 0;
    if (size > MOST_MEBIBYTES * 2 ** 20) throw overLimit(path, `${MOST_MEBIBYTES} MiB when unpacked`);
    return name.endsWith('.xml');
  };
  return Object.values(unzipSync(bytes, { filter })).map((file) => strFromU8(file));
}

/** The library would fill a sheet as far as its last cell, even an empty one. There is no range if a cell has no address. */
function findUsedRange(path: string, files: string[]): string | undefined {
  let [row, column, isKnown] = [0, 0, true];
  for (const xml of files) {
    if (/<(\w+:)?row(?![^<>]* r=)[^<>]* hidden="(1|true)"/.test(xml)) throw new Error('a hidden row has no number');
    for (const [tag] of xml.matchAll(/<(?:\w+:)?c(?: [^<>]*)?(?<!\/)>(?!<\/)/g)) {
      const address = / r="(\w+)"/.exec(tag)?.[1];
      const cell = parseCellRef(address ?? 'A1');
      [row, column, isKnown] = [Math.max(row, cell.row), Math.max(column, cell.col), isKnown && Boolean(address)];
    }
  }
  if ((row + 1) * (column + 1) <= MOST_CELLS) return isKnown ? `A1:${cellRef(row, column)}` : undefined;
  throw overLimit(path, `${formatNumber(MOST_CELLS)} cells`, 'delete any far from the list');
}

function readSheet(sheet: Sheet): SeenSheet {
  const rows = new Map<number, Row>();
  const hiddenCells: string[] = [];
  for (const [index, values] of sheet.rows.entries()) {
    let lacksValue = false;
    const shown = values.map((value, column) => {
      const cell = sheet.cells?.get(`${index},${column}`);
      const text = toCell(formatValue(value, value instanceof Date ? (cell?.style?.numFmt ?? '') : ''));
      lacksValue ||= value === null && cell?.formula !== undefined;
      if (text && sheet.columns?.[column]?.hidden) hiddenCells.push(text);
      return sheet.columns?.[column]?.hidden ? '' : text;
    });
    const text = shown.filter(isFilled).join(', ') || (lacksValue ? '=…' : '');
    const cells = shown.map((cell) => (ERROR_VALUE.test(cell) ? '' : cell));
    const label = sheet.rowDefs?.get(index)?.hidden
      ? 'hidden'
      : cells.some(isFilled) || lacksValue
        ? undefined
        : 'other';
    const fault = lacksValue ? 'no-value' : findTextFault(text);
    if (text) rows.set(index, { place: index + 1, text, cells, label, isAfterGap: !rows.has(index - 1), fault });
  }
  applyMerges(rows, sheet);
  return {
    name: sheet.name,
    isHidden: Boolean(sheet.hidden || sheet.veryHidden),
    rows: [...rows.values()],
    hiddenCells,
  };
}

/** A merged cell has its value in its first row and column. */
function applyMerges(rows: Map<number, Row>, { merges = [] }: Sheet): void {
  const [firstRow = 0] = rows.keys();
  const isAlone = ({ cells }: Row): boolean => cells.filter(isFilled).length < 2;
  const hasColumns = ![...rows.values()].every(isAlone);
  let budget = rows.size * 10;
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const row = rows.get(startRow);
    const value = row?.cells[startCol];
    if (!value) continue;
    // Across the table and alone in its row, it names what is below it.
    if (hasColumns && endCol > startCol && startRow === endRow && isAlone(row) && !roleOf(value))
      Object.assign(row, startRow === firstRow ? { label: 'title' } : { label: 'category', category: value });
    for (let index = startRow + 1; index <= endRow && budget-- > 0; index++) {
      const below = rows.get(index);
      if (below) below.cells[startCol] ||= value;
      // Of a heading that is two rows high, the lower row names the columns.
      if (below && roleOf(value) && startRow <= firstRow + 2) row.label = 'title';
    }
  }
}
