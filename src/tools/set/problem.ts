import type { Fault } from '../../core/rules.ts';

/** A fault at its place. `line` is null for a problem of the whole file. */
export interface Problem extends Fault {
  file: string;
  line: number | null;
  severity: 'error' | 'warning';
}

const WARNINGS: Fault['code'][] = ['duplicate', 'last-out-of-range', 'non-standard-form'];

export function problemAt(file: string, line: number | null, { code, message }: Fault): Problem {
  return { file, line, severity: WARNINGS.includes(code) ? 'warning' : 'error', code, message };
}

export function place({ file, line }: Problem): string {
  return line === null ? file : `${file}:${line}`;
}

/** A problem as a warning from a command that goes on in spite of it. */
export function describe(problem: Problem): string {
  return `${place(problem)}: ${problem.message} [${problem.code}]`;
}
