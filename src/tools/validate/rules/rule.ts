// A rule finds one kind of warning. It reports data, and never prints. The table of all rules is in all.ts.
import type { Problem, PuzzleRecord } from '../../../core/rules.ts';
import type { PlacedProblem } from '../../set/problem.ts';
import type { Files } from '../targets.ts';

export interface Rule {
  code: Problem['code'];
  /** The rule runs only when this option of `validate` is given. Without this field, it always runs. */
  option?: 'strict' | 'spelling';
  /**
   * `validate` calls this once for each folder or file that it checks. `report` counts a warning, and calls `describe`
   * only if there is still room to list it.
   */
  create(files: Files, report: (describe: () => Warning) => void): Checks;
}

export interface Checks {
  /** Is called for each good record, in the order of the file. */
  record?(entry: { line: number; number: number; record: PuzzleRecord }): void;
  /** Is called after the last record, with the number of records, good and bad. */
  end?(records: number): void | Promise<void>;
}

export type Warning = Omit<PlacedProblem, 'code'>;
