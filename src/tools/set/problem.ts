import type { Problem } from '../../core/rules.ts';

/** A problem at its place. `line` is null for a problem of the whole file, and `number` for one of no record. */
export interface ReportedProblem extends Problem {
  file: string;
  line: number | null;
  number: number | null;
  severity: 'error' | 'warning';
}

const WARNINGS: Problem['code'][] = ['duplicate', 'last-out-of-range', 'non-standard-form'];

export function problemAt(
  file: string,
  line: number | null,
  problem: Problem,
  number: number | null = null,
): ReportedProblem {
  return { file, line, number, severity: severityOf(problem.code), code: problem.code, message: problem.message };
}

export function severityOf(code: Problem['code']): ReportedProblem['severity'] {
  return WARNINGS.includes(code) ? 'warning' : 'error';
}

export function place({ file, line }: ReportedProblem): string {
  return line === null ? file : `${file}:${line}`;
}

/** A problem as a warning from a command that goes on in spite of it. */
export function describe(problem: ReportedProblem): string {
  return `${place(problem)}: ${problem.message} [${problem.code}]`;
}

const MOST_PROBLEMS = 10_000;

export interface Findings {
  problems: ReportedProblem[];
  /** These count every problem, also those past the cut. */
  errors: number;
  warnings: number;
}

export function report(findings: Findings, problem: ReportedProblem): void {
  if (tally(findings, problem.code)) findings.problems.push(problem);
}

/** Counts a problem, and says whether the list has room for it: one past the cut need not be put into words. */
export function tally(findings: Findings, code: Problem['code']): boolean {
  if (severityOf(code) === 'error') findings.errors++;
  else findings.warnings++;
  return findings.problems.length < MOST_PROBLEMS;
}
