import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { type ReadOptions, readBytes, readSource, type Source, type TextFile } from '../files/text-file.ts';
import { parseClues } from '../set/clue-file.ts';
import { isFolder, readSetFile, setIn } from '../set/data-folder.ts';

export interface ListFile extends TextFile {
  /** It is a set's own puzzle file, and so never a plain list. */
  isSet?: boolean;
  /** What its bare numbers mean: the clues of the set that it is, or lies in. */
  clues?: { path: string; table: ClueTable };
}

/** The text of a list, which may be named by its set's folder. */
export async function readListFile(source: Source, reading: ReadOptions): Promise<ListFile> {
  if (typeof source !== 'string') return readSource(source, reading);
  await refuseWorkbook(source);
  const inFolder = existsSync(source) && isFolder(source);
  const set = setIn(inFolder ? source : dirname(source), reading);
  if (inFolder && !existsSync(set.puzzles))
    throw new CannotRun(`${source} is a folder with no ${basename(set.puzzles)} in it; name a word list's file`);
  const file = await readSource(inFolder ? set.puzzles : source, reading);
  const isSet = resolve(file.path) === resolve(set.puzzles);
  if (!inFolder && !existsSync(set.clues)) return { ...file, isSet };
  const { clues } = await parseClues(await readSetFile(set, 'clues'));
  return { ...file, isSet, clues: { path: set.clues, table: clues } };
}

/** Some programs export text under a workbook's name, so the name alone is not enough. */
async function refuseWorkbook(path: string): Promise<void> {
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(path) && (await readBytes(path))?.includes(0))
    throw new CannotRun(`${path} is a workbook; open it in its spreadsheet program, and save the sheet as CSV`);
}
