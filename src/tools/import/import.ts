import type { ClueTable } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { appendRows } from '../csv/write-rows.ts';
import { type Change, edit } from '../files/change.ts';
import type { TextFile } from '../files/text-file.ts';
import { rehearse, transact } from '../files/transaction.ts';
import { type PuzzleSet, pathsOf } from '../set/data-folder.ts';
import { loadSet } from '../set/load.ts';
import { recordCells } from '../set/puzzle-file.ts';
import type { ImportOptions } from './options.ts';
import { type Sorted, sortRows } from './sort-rows.ts';
import type { Shape } from './source-rows.ts';

export interface Imported extends Sorted, Shape {
  source: string;
  clues: ClueTable;
  /** Refused rows stopped the import, so nothing is written. */
  failed: boolean;
  firstNumber: number;
}

export function importPuzzles(set: PuzzleSet, source: TextFile, options: ImportOptions): Promise<Imported> {
  const plan = async (): Promise<{ changes: Change[]; report: Imported }> => {
    const { file, clues, records } = await loadSet(set);
    const sorted = await sortRows(source, { clues, records }, options);
    const { rows, refusedRows, accepted } = sorted;
    if (rows === 0) throw new CannotRun(`${source.path} holds no rows to import`);
    const failed = options.skipInvalid ? refusedRows === rows : refusedRows > 0;
    return {
      changes: failed || accepted.length === 0 ? [] : [edit(file, appendRows(file.text, accepted.map(recordCells)))],
      report: { ...sorted, source: source.path, clues, failed, firstNumber: records.length + 1 },
    };
  };
  return options.dryRun ? rehearse(plan) : transact(pathsOf(set), plan);
}
