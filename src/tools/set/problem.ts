import type { Fault } from '../../core/rules.ts';

/** A fault at its place. `line` is null for a problem of the whole file, and `number` for one of no record. */
export interface Problem extends Fault {
  file: string;
  line: number | null;
  number: number | null;
  severity: 'error' | 'warning';
}

const WARNINGS: Fault['code'][] = ['duplicate', 'last-out-of-range', 'non-standard-form'];

export function problemAt(file: string, line: number | null, fault: Fault, number: number | null = null): Problem {
  return { file, line, number, severity: severityOf(fault.code), code: fault.code, message: fault.message };
}

export function severityOf(code: Fault['code']): Problem['severity'] {
  return WARNINGS.includes(code) ? 'warning' : 'error';
}

export function place({ file, line }: Problem): string {
  return line === null ? file : `${file}:${line}`;
}

/** A problem as a warning from a command that goes on in spite of it. */
export function describe(problem: Problem): string {
  return `${place(problem)}: ${problem.message} [${problem.code}]`;
}
