// The one reader of word lists, which play, list, arena and import share. It works in four steps:
//   1. A source turns the file into tables of rows and cells (sources/).
//   2. The layout labels the rows that are not entries (layout.ts).
//   3. The columns for puzzles, categories and hints are chosen (columns.ts).
//   4. The rows become entries (entries.ts).
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { reportProgress } from '../files/progress.ts';
import { type Source as FileSource, type ReadOptions, readSource, type TextFile } from '../files/text-file.ts';
import { parseClues } from '../set/clue-file.ts';
import { isFolder, readSetFile, setIn } from '../set/data-folder.ts';
import { chooseColumns } from './columns.ts';
import { entriesByCell, entriesByColumns, entriesByHeading, type Item, makeRowCheck } from './entries.ts';
import { namesPuzzles } from './headings.ts';
import { findTop, labelRows, type Top } from './layout.ts';
import { checkEntryCount } from './measures.ts';
import { readAnki } from './sources/anki.ts';
import { readCode } from './sources/code.ts';
import { readJson } from './sources/json.ts';
import { removeCodeFence } from './sources/lines.ts';
import { readMarkdown } from './sources/markdown.ts';
import { readText, refuseMarkup } from './sources/text.ts';
import { openWorkbook, readWorkbook } from './sources/workbook.ts';
import { readYaml } from './sources/yaml.ts';
import type { Columns, Doubt, ListOptions, Row, Source, SourceReader, Table } from './word-list.ts';

/** Each is asked in turn whether the file is in its format. A file that none of them takes is read as text. */
const SOURCES: SourceReader[] = [readWorkbook, readJson, readMarkdown, refuseMarkup, readYaml, readAnki, readCode];

const ITEMS_PER_BATCH = 4096;

export interface ListFile extends TextFile {
  /** The file is a set's own puzzle file, and so it is never a plain list. */
  isSet?: boolean;
  /** What its bare numbers mean: the clues of the set that it belongs to, or lies beside. */
  clues?: { path: string; table: ClueTable };
}

/** How one table is read. */
export interface Layout {
  table: Table;
  top: Top;
  /** Where the puzzles are: in `columns`, or in every cell, which may have its category above or beside it. */
  arrangement: 'columns' | 'every-cell' | 'by-column' | 'by-row';
  /** Undefined unless the puzzles are in one column of several. */
  columns?: Columns;
  /** The first row, if it is taken as an entry and could be a heading. */
  firstRow?: Row;
  doubts: Doubt[];
  items(): Iterator<Item>;
}

export interface WordList {
  source: Source;
  /** The layout of the first table that has columns, or else of the first table. Most files have only one. */
  layout: Layout;
  /** The guesses that were made. `play` mentions them, and `import` refuses to write. */
  doubts: Doubt[];
  /** Visits every entry and every labelled row. They are not kept, as there can be millions. */
  forEachItem(visit: (item: Item) => void): Promise<void>;
}

/** Throws AmbiguousList if the file has several readings and none is likely enough for a guess. */
export async function readList(saved: ListFile, options: ListOptions): Promise<WordList> {
  const file = { ...saved, text: removeCodeFence(saved.text) };
  let found: Source | undefined;
  for (const read of SOURCES) found ??= await read(file, options);
  const source = found ?? readText(file, options);

  if (options.sheet !== undefined && !source.otherSheets)
    throw new CannotRun(`--sheet is for an .xlsx workbook, and ${file.path} is ${source.format}; leave it out`);

  const layouts = source.tables.map((table) => layOutTable(file.path, table, options));
  const layout = layouts.find(({ columns }) => columns) ?? (layouts[0] as Layout);
  return {
    source: file.isSet && layout.columns ? { ...source, format: 'a puzzle set' } : source,
    layout: file.isSet ? { ...layout, firstRow: undefined } : layout,
    doubts: layouts.flatMap(({ doubts }) => doubts),
    forEachItem: (visit) => visitItems(file, layouts, visit),
  };
}

/** Pauses after each batch, so that the program can show its progress and answer Ctrl-C. */
async function visitItems(file: TextFile, layouts: Layout[], visit: (item: Item) => void): Promise<void> {
  let count = 0;
  let characters = 0;
  /** Returns whether there may be more items. */
  const visitBatch = (items: Iterator<Item>): boolean => {
    for (let next = items.next(); !next.done; next = items.next()) {
      visit(next.value);
      characters += next.value.text.length + 1;
      if (++count % ITEMS_PER_BATCH === 0) return true;
    }
    return false;
  };
  for (const layout of layouts) {
    for (const items = layout.items(); visitBatch(items); ) {
      checkEntryCount(file.path, count);
      await reportProgress(file, Math.min(characters, file.text.length));
    }
  }
}

/** Steps 2 to 4 for one table. */
function layOutTable(path: string, table: Table, options: ListOptions): Layout {
  const top = findTop(table, options);
  const rows = (): Iterable<Row> => labelRows(path, table, top, options);
  const heading = table.heading ?? top.heading?.cells;
  const first = heading || table.kind === 'labelled' || table.puzzlesFirst ? undefined : top.body[0];
  const layout: Omit<Layout, 'items'> = { table, top, arrangement: 'columns', doubts: [] };

  const hasNoColumns = table.kind === 'lines' || (!heading && top.body.every(({ bare }) => bare));
  if (hasNoColumns) {
    const firstRow = first && namesPuzzles(first.cells[0] ?? '') ? first : undefined;
    return { ...layout, firstRow, items: () => entriesByColumns(rows(), { puzzle: 0 }, () => undefined) };
  }
  if (options.byColumn) {
    const checkRow = makeRowCheck(table, top, undefined, options);
    return { ...layout, arrangement: 'by-column', items: () => entriesByHeading(rows(), heading ?? [], top, checkRow) };
  }
  if (options.byRow) return { ...layout, arrangement: 'by-row', items: () => entriesByCell(path, rows(), true) };
  if (options.everyCell || table.everyCell)
    return { ...layout, arrangement: 'every-cell', items: () => entriesByCell(path, rows(), false) };

  const { doubt, ...columns } = chooseColumns(path, table, top, options);
  const doubts = [top.doubt?.(columns.puzzle), doubt].filter((one) => one !== undefined);
  const checkRow = makeRowCheck(table, top, columns, options);
  const firstRow = options.header === undefined ? first : undefined;
  return { ...layout, columns, firstRow, doubts, items: () => entriesByColumns(rows(), columns, checkRow) };
}

/** Reads the file that an operand names. A set may be named by its folder. */
export async function openListFile(source: FileSource, reading: ReadOptions): Promise<ListFile> {
  if (typeof source !== 'string') return readSource(source, reading);
  const inFolder = existsSync(source) && isFolder(source);
  const set = setIn(inFolder ? source : dirname(source), reading);
  if (inFolder && !existsSync(set.puzzles))
    throw new CannotRun(`${source} is a folder with no ${basename(set.puzzles)} in it; name a word list's file`);
  const path = inFolder ? set.puzzles : source;
  // A list is never written back, so the bytes of a text need not take up memory.
  const file = (await openWorkbook(path)) ?? { ...(await readSource(path, reading)), bytes: undefined };
  const isSet = resolve(path) === resolve(set.puzzles);
  if (!inFolder && !existsSync(set.clues)) return { ...file, isSet };
  const { clues } = await parseClues(await readSetFile(set, 'clues'));
  return { ...file, isSet, clues: { path: set.clues, table: clues } };
}
