import type { ReportedProblem } from '../set/problem.ts';

const MOST_LISTED = 10_000;

export interface Findings {
  /** The list stops at 10,000 problems. */
  problems: ReportedProblem[];
  /** The two counts include the problems that are not listed. */
  errors: number;
  warnings: number;
}

/** Counts a problem. It is described only if the list has room, because building a message is the slow part. */
export function addProblem(
  findings: Findings,
  severity: ReportedProblem['severity'],
  describe: () => ReportedProblem,
): void {
  if (severity === 'error') findings.errors++;
  else findings.warnings++;
  if (findings.problems.length < MOST_LISTED) findings.problems.push(describe());
}
