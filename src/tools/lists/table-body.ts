import { CannotRun } from '../../core/errors.ts';
import type { Row } from '../csv/rows.ts';
import type { TextFile } from '../files/text-file.ts';
import { namesPuzzles, namesTwoColumns } from './headings.ts';
import { eachTableRow } from './table-rows.ts';
import { filledCells, isCommentRow, type Top } from './table-top.ts';
import { sectionIn } from './text-lines.ts';
import type { ListOptions } from './word-list.ts';

/** Visits the rows that are data, each with the `[section]` that it is in. */
export async function eachBodyRow(
  file: TextFile,
  top: Top,
  options: ListOptions,
  visit: (row: Row, section: string) => void,
): Promise<void> {
  const { heading, titles, width, separator } = top;
  const end = (heading ?? titles.at(-1))?.line.number ?? 0;
  let section = '';
  // Where tables are pasted together, only the heading that follows shows a row of one cell to be a title.
  const held: [Row, string][] = [];
  const mayBeTitle = (row: Row): boolean =>
    filledCells(row) < 2 || titles.some(({ line }) => line.text === row.line.text);
  const release = (keep: number): void => {
    while (held.length > keep) visit(...(held.shift() as [Row, string]));
  };
  await eachTableRow(file, separator, (row) => {
    const { number, text } = row.line;
    const label = sectionIn(text);
    if (label) section = label;
    if (label || number <= end || isCommentRow(row, width)) return;
    if (!heading && titles.some(({ line }) => line.text === text)) return;
    if (options.header !== false && isHeadingAgain(row, top, file, options)) {
      held.length = 0;
      return;
    }
    const doubtful = heading && titles.length > 0 && mayBeTitle(row);
    release(doubtful ? titles.length - 1 : 0);
    if (doubtful) held.push([row, section]);
    else visit(row, section);
  });
  release(0);
}

function isHeadingAgain({ line, fields }: Row, { heading }: Top, file: TextFile, { isClue }: ListOptions): boolean {
  if (line.text === heading?.line.text) return true;
  if (!namesTwoColumns(fields) || fields.some(isClue)) return false;
  const was = heading?.fields.findIndex(namesPuzzles) ?? -1;
  if (was < 0 || was === fields.findIndex(namesPuzzles)) return true;
  throw new CannotRun(`${file.path}:${line.number}: another table starts here, in other columns; save it by itself`);
}
