// Adds the entries of a word list to a set, or makes them the whole set.

import { resolve } from 'node:path';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { appendRows } from '../csv/dialect.ts';
import type { Change } from '../files/replace-files.ts';
import { edit, planTransaction, runTransaction } from '../files/transaction.ts';
import type { ListFile } from '../lists/list-file.ts';
import type { WordList } from '../lists/read.ts';
import { backupPath } from '../set/backup.ts';
import { readClues } from '../set/clue-file.ts';
import { type PuzzleSet, pathsOf, requireFolder } from '../set/data-folder.ts';
import { loadSet } from '../set/load.ts';
import { readPuzzleFile, recordCells } from '../set/puzzle-file.ts';
import { refuseWordList } from '../set/word-list.ts';
import { asOperand, shellCommand } from '../shell-quote.ts';
import { Categories, type ImportOptions } from './categories.ts';
import { judgeRows, type Outcomes } from './outcomes.ts';
import { addUnreadRow, compareWithSet, type Differences, findUnreadParts, planReplacement } from './replace.ts';

/** A list that has been read, and its file. */
export interface ImportSource {
  file: ListFile;
  list: WordList;
}

export interface Imported extends Outcomes {
  list: WordList;
  clues: ClueTable;
  keptCodes: Set<string>;
  /** Refused rows stopped the import, so nothing is written. */
  failed: boolean;
  /** The set has changed, or would have in a real run. */
  hasChanges: boolean;
  firstNumber: number;
  /** What `--replace` changes. */
  differences?: Differences;
  /** Where `--replace` keeps the old puzzle file, and the command that restores it. */
  backup?: { path: string; command: string };
}

export async function importPuzzles(set: PuzzleSet, source: ImportSource, options: ImportOptions): Promise<Imported> {
  if (options.replace && options.skipInvalid)
    throw new CannotRun('--replace would lose the rows that --skip-invalid leaves out; correct or delete them instead');
  const plan = (): ReturnType<typeof planImport> => planImport(set, source, options);
  return options.dryRun ? (await planTransaction(plan)).report : runTransaction(pathsOf(set), plan);
}

async function planImport(
  set: PuzzleSet,
  { file: source, list }: ImportSource,
  options: ImportOptions,
): Promise<{ changes: Change[]; report: Imported }> {
  const { file, clues, records } = options.replace
    ? { file: await readPuzzleFile(set), clues: (await readClues(set)).clues, records: [] }
    : await loadSet(set);
  await refuseWordList(file);
  const isForeign = source.clues && resolve(source.clues.path) !== resolve(set.clues);
  const categories = new Categories(clues, isForeign ? source.clues?.table : undefined, options);
  const unread = options.replace ? findUnreadParts(list) : undefined;
  const outcomes = await judgeRows(list, {
    kept: records,
    categories,
    options,
    keepsRepeats: Boolean(options.replace && source.isSet && !isForeign),
    onLabelled: (row) => unread && addUnreadRow(unread, row, list),
  });
  categories.refuseMistypedMapping();
  const { rows, refusedRows, accepted } = outcomes;
  const comparison = unread && (await compareWithSet(file, clues, outcomes, unread));
  if (rows === 0) throw new CannotRun([`${source.path} holds no rows to import.`, ...(list.notes ?? [])].join(' '));

  const failed = options.skipInvalid ? refusedRows === rows : refusedRows > 0;
  const { keptCodes } = categories;
  const report = { ...outcomes, list, clues, keptCodes, failed, hasChanges: false, firstNumber: records.length + 1 };
  if (failed || accepted.length === 0) return { changes: [], report };
  if (!comparison) {
    const changes = [edit(file, appendRows(file.text, accepted.map(recordCells)))];
    return { changes, report: { ...report, hasChanges: true } };
  }
  const changes = await planReplacement(set, file, accepted, comparison);
  const hasChanges = changes.length > 0;
  const path = backupPath(set.puzzles);
  const command = shellCommand(['import', asOperand(path), '--replace'], { data: requireFolder(set).named });
  return {
    changes,
    report: { ...report, hasChanges, differences: comparison, backup: hasChanges ? { path, command } : undefined },
  };
}
