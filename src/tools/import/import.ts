// Adds the entries of a word list to a set, or makes them the whole set.
import { resolve } from 'node:path';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { appendRows } from '../csv/dialect.ts';
import { edit, type Plan, planTransaction, runTransaction } from '../files/transaction.ts';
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
import { compareWithSet, type Differences, planReplacement } from './replace.ts';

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

export async function importPuzzles(set: PuzzleSet, list: WordList, options: ImportOptions): Promise<Imported> {
  if (options.replace && options.skipInvalid)
    throw new CannotRun('--replace would lose the rows that --skip-invalid leaves out; correct or delete them instead');
  const plan = (): Promise<Plan<Imported>> => planImport(set, list, options);
  return options.dryRun ? (await planTransaction(plan)).report : runTransaction(pathsOf(set), plan);
}

async function planImport(set: PuzzleSet, list: WordList, options: ImportOptions): Promise<Plan<Imported>> {
  const { file, clues, records } = options.replace
    ? { file: await readPuzzleFile(set), clues: (await readClues(set)).clues, records: [] }
    : await loadSet(set);
  await refuseWordList(file);
  const isForeign = list.clues && resolve(list.clues.path) !== resolve(set.clues);
  const categories = new Categories(clues, isForeign ? list.clues?.table : undefined, options);
  const outcomes = await judgeRows(list, records, categories, options);
  categories.refuseMistypedMapping();
  const { rows, refusedRows, accepted } = outcomes;
  if (rows === 0) throw new CannotRun([`${list.path} holds no rows to import.`, ...(list.notes ?? [])].join(' '));

  const failed = options.skipInvalid ? refusedRows === rows : refusedRows > 0;
  const { keptCodes } = categories;
  const report = { ...outcomes, list, clues, keptCodes, failed, hasChanges: false, firstNumber: records.length + 1 };
  if (failed || accepted.length === 0) return { changes: [], report };
  if (!options.replace) {
    const changes = [edit(file, appendRows(file.text, accepted.map(recordCells)))];
    return { changes, report: { ...report, hasChanges: true } };
  }
  const differences = await compareWithSet(file, report);
  const changes = await planReplacement(set, file, accepted, differences);
  const hasChanges = changes.length > 0;
  const path = backupPath(set.puzzles);
  const command = shellCommand(['import', asOperand(path), '--replace'], { data: requireFolder(set).named });
  return {
    changes,
    report: { ...report, hasChanges, differences, backup: hasChanges ? { path, command } : undefined },
  };
}
