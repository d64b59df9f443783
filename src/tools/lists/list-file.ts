import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { type PathOrStream, type ReadOptions, readSource, type TextFile, UNDECODED } from '../files/text-file.ts';
import { parseClues } from '../set/clue-file.ts';
import { isFolder, readSetFile, setIn } from '../set/data-folder.ts';
import { openWorkbook } from './sources/workbook.ts';

export interface ListFile extends TextFile {
  /** The file is a set's puzzle file or a backup of it, so its layout is known. */
  isSet?: boolean;
  /** What its clue codes mean: the clues of the set that it belongs to, or lies beside. */
  clues?: { path: string; table: ClueTable };
}

/** Reads the file that an operand names. A set may be named by its folder. */
export async function openListFile(source: PathOrStream, decoding: ReadOptions): Promise<ListFile> {
  if (typeof source !== 'string') return readSource(source, decoding);
  const inFolder = existsSync(source) && isFolder(source);
  // The encoding is that of the list, and says nothing about a clue file that only lies beside it.
  const set = setIn(inFolder ? source : dirname(source), inFolder ? decoding : {});
  if (inFolder && !existsSync(set.puzzles))
    throw new CannotRun(`${source} is a folder with no ${basename(set.puzzles)} in it; name a word list's file`);
  const path = inFolder ? set.puzzles : source;
  const workbook = await openWorkbook(path);
  const read = workbook ?? (await readSource(path, decoding));
  // A list is never written back, so the bytes of a good text need not take up memory.
  const file = workbook || read.text.includes(UNDECODED) ? read : { ...read, bytes: undefined };
  const isSet = resolve(path).replace(/\.bak(\.\d+)?$/, '') === resolve(set.puzzles);
  if (!isSet && !existsSync(set.clues)) return file;
  const { clues } = await parseClues(await readSetFile(isSet ? { ...set, reading: decoding } : set, 'clues'));
  return { ...file, isSet, clues: { path: set.clues, table: clues } };
}
