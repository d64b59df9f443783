import { resolve } from 'node:path';
import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { appendRows } from '../csv/dialect.ts';
import { type Change, dryRunTransaction, edit, runTransaction } from '../files/transaction.ts';
import type { ListFile } from '../lists/source.ts';
import type { Layout } from '../lists/word-list.ts';
import { type PuzzleSet, pathsOf } from '../set/data-folder.ts';
import { loadSet } from '../set/load.ts';
import { recordCells } from '../set/puzzle-file.ts';
import { type Advice, adviceFor } from './advice.ts';
import { categoriesOf } from './categories.ts';
import type { ImportOptions } from './options.ts';
import { type Outcomes, outcomesOf } from './outcomes.ts';
import { type Differences, differences, refuseBadRecords, replacing } from './replace.ts';
import { type Lookalike, sourceList } from './source-list.ts';

export interface Imported extends Outcomes {
  source: string;
  layout: Layout;
  lookalike?: Lookalike;
  clues: ClueTable;
  /** Refused rows stopped the import, so nothing is written. */
  failed: boolean;
  firstNumber: number;
  /** What `--replace` changes. */
  differences?: Differences;
  advice: Advice[];
}

export async function importPuzzles(set: PuzzleSet, source: ListFile, options: ImportOptions): Promise<Imported> {
  if (options.replace && options.skipInvalid)
    throw new CannotRun('--replace would lose the rows that --skip-invalid leaves out; mend or delete them instead');
  const plan = (): ReturnType<typeof planImport> => planImport(set, source, options);
  return options.dryRun ? dryRunTransaction(plan) : runTransaction(pathsOf(set), plan);
}

async function planImport(
  set: PuzzleSet,
  source: ListFile,
  options: ImportOptions,
): Promise<{ changes: Change[]; report: Imported }> {
  const loaded = await loadSet(set);
  const { file, clues, records } = loaded;
  if (options.replace) refuseBadRecords(loaded);
  const theirs = source.clues && resolve(source.clues.path) !== resolve(set.clues) ? source.clues.table : undefined;
  const categories = categoriesOf(clues, theirs, options);
  const list = sourceList(source, { ...options, isClue: categories.isClue, puzzlesOnly: Boolean(options.clue) });
  const outcomes = await outcomesOf(list, options.replace ? [] : records, categories, options.simplify);
  const { rows, refusedRows, accepted } = outcomes;
  if (rows === 0) throw new CannotRun(`${source.path} holds no rows to import`);

  const failed = options.skipInvalid ? refusedRows === rows : refusedRows > 0;
  const attempt = { ...outcomes, layout: list.layout, lookalike: list.lookalike };
  const advice = adviceFor(attempt, source, options);
  const report = { ...attempt, source: source.path, clues, failed, firstNumber: records.length + 1, advice };
  if (failed || accepted.length === 0) return { changes: [], report };
  if (!options.replace) return { changes: [edit(file, appendRows(file.text, accepted.map(recordCells)))], report };
  return {
    changes: await replacing(set, loaded, accepted),
    report: { ...report, differences: differences(records, accepted) },
  };
}
