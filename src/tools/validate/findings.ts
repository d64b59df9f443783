import type { PlacedProblem } from '../set/problem.ts';
import type { RemedyChooser } from './remedies.ts';

const MOST_LISTED = 10_000;

export interface Finding extends PlacedProblem {
  severity: 'error' | 'warning';
}

export class Findings {
  /** The counts include the problems that are not listed. */
  readonly counts = { error: 0, warning: 0 };
  /** The list stops at 10,000 problems. Its keys hold the place and the message. */
  readonly listed = new Map<string, Finding>();

  /** Counts a problem. It is described only if the list has room, because building a message is the slow part. */
  add(severity: Finding['severity'], describe: () => PlacedProblem, chooseRemedy: RemedyChooser): void {
    if (this.listed.size < MOST_LISTED) {
      const problem = describe();
      const key = `${problem.file}:${problem.line}:${problem.message}`;
      // One file can be checked twice, as a clue file is when two puzzle files are named beside it.
      if (this.listed.has(key)) return;
      problem.remedy = chooseRemedy(problem);
      this.listed.set(key, Object.assign(problem, { severity }));
    }
    this.counts[severity]++;
  }
}
