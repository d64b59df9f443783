import type { Fault } from '../../core/rules.ts';
import { type Problem, severityOf } from '../set/problem.ts';

const MOST_PROBLEMS = 10_000;

export interface Findings {
  problems: Problem[];
  /** These count every problem, also those past the cut. */
  errors: number;
  warnings: number;
}

export function report(findings: Findings, problem: Problem): void {
  if (tally(findings, problem.code)) findings.problems.push(problem);
}

/** Counts a problem, and says whether the list has room for it: one past the cut need not be put into words. */
export function tally(findings: Findings, code: Fault['code']): boolean {
  if (severityOf(code) === 'error') findings.errors++;
  else findings.warnings++;
  return findings.problems.length < MOST_PROBLEMS;
}
