import { resolve } from 'node:path';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import type { Puzzle } from '../../core/rules.ts';
import { appendRows } from '../csv/dialect.ts';
import type { Change } from '../files/replace-files.ts';
import { dryRunTransaction, edit, runTransaction } from '../files/transaction.ts';
import type { ListFile } from '../lists/read.ts';
import type { LabelledRow } from '../lists/word-list.ts';
import { readClues } from '../set/clue-file.ts';
import { type PuzzleSet, pathsOf, requireFolder } from '../set/data-folder.ts';
import { loadSet } from '../set/load.ts';
import { readPuzzleFile, recordCells } from '../set/puzzle-file.ts';
import { asOperand, shellCommand } from '../shell-quote.ts';
import { type Advice, findAdvice } from './advice.ts';
import { categoriesOf, type ImportOptions } from './categories.ts';
import { judgeRows, type Outcomes } from './outcomes.ts';
import { readImportSource, refuseDoubts, type SourceReading } from './reading.ts';
import {
  backupPath,
  compareWithSet,
  type Differences,
  needsBackup,
  planReplacement,
  puzzlesInRow,
  puzzlesOnOtherSheets,
  refuseLostPuzzle,
} from './replace.ts';

export interface Imported extends Outcomes, SourceReading {
  source: string;
  clues: ClueTable;
  /** Refused rows stopped the import, so nothing is written. */
  failed: boolean;
  firstNumber: number;
  /** What `--replace` changes. */
  differences?: Differences;
  /** Where `--replace` keeps the old puzzle file, and the command that restores it. */
  backup?: { path: string; command: string };
  advice: Advice[];
}

export async function importPuzzles(set: PuzzleSet, source: ListFile, options: ImportOptions): Promise<Imported> {
  if (options.replace && options.skipInvalid)
    throw new CannotRun('--replace would lose the rows that --skip-invalid leaves out; correct or delete them instead');
  const plan = (): ReturnType<typeof planImport> => planImport(set, source, options);
  return options.dryRun
    ? dryRunTransaction(plan)
    : runTransaction([...pathsOf(set), ...(options.replace ? [backupPath(set)] : [])], plan);
}

async function planImport(
  set: PuzzleSet,
  source: ListFile,
  options: ImportOptions,
): Promise<{ changes: Change[]; report: Imported }> {
  const { file, clues, records } = options.replace
    ? { file: await readPuzzleFile(set), clues: (await readClues(set)).clues, records: [] }
    : await loadSet(set);
  const theirs = source.clues && resolve(source.clues.path) !== resolve(set.clues) ? source.clues.table : undefined;
  const categories = categoriesOf(clues, theirs, options);
  const isRestoring = Boolean(options.replace) && resolve(source.path) === resolve(backupPath(set));
  const reading = await readImportSource(isRestoring ? { ...source, isSet: true } : source, {
    ...options,
    importing: options,
    isClue: categories.isClue,
  });
  const { list } = reading;

  const unread = new Map<Puzzle, LabelledRow>();
  const outcomes = await judgeRows(list, {
    kept: records,
    categories,
    simplifying: Boolean(options.simplify),
    keepsRepeats: isRestoring,
    onLabelled(row) {
      if (options.replace) for (const puzzle of puzzlesInRow(row, list.plan)) unread.set(puzzle, row);
    },
  });
  refuseDoubts(source, list);
  const { rows, refusedRows, accepted } = outcomes;
  const comparison = options.replace
    ? await compareWithSet(file, clues, outcomes, unread, puzzlesOnOtherSheets(list))
    : undefined;
  if (rows === 0) throw new CannotRun(`${source.path} holds no rows to import`);

  const failed = options.skipInvalid ? refusedRows === rows : refusedRows > 0;
  const attempt = { ...outcomes, ...reading };
  const advice = findAdvice(attempt, options);
  const report = { ...attempt, source: source.path, clues, failed, firstNumber: records.length + 1, advice };
  if (failed || accepted.length === 0) return { changes: [], report };
  if (!comparison) return { changes: [edit(file, appendRows(file.text, accepted.map(recordCells)))], report };
  refuseLostPuzzle(source.path, comparison);
  const path = backupPath(set);
  const command = shellCommand(['import', asOperand(path), '--replace'], { data: requireFolder(set).named });
  return {
    changes: await planReplacement(set, file, accepted, comparison),
    report: { ...report, differences: comparison, backup: needsBackup(comparison) ? { path, command } : undefined },
  };
}
