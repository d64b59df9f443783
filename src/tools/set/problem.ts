import type { Problem } from '../../core/rules.ts';
import { type SetLocation, shellCommand } from '../shell-quote.ts';

/** This is a problem together with the place where it was found. */
export interface ReportedProblem extends Problem {
  file: string;
  /** It is null for a problem of the whole file. */
  line: number | null;
  /** This is the record's number. It is null for a problem that belongs to no record. */
  number: number | null;
  severity: 'error' | 'warning';
  /** This is the whole puzzle as it was probably meant. */
  suggestion?: string;
  remedy?: Remedy;
}

/** A remedy is a hangman command that corrects a problem. */
export interface Remedy {
  /** These words come before the command in the message, such as "delete it with". */
  intro: string;
  /** These are the command's name and arguments, unquoted. */
  command: (string | number)[];
  location: SetLocation;
}

export function errorAt(
  file: string,
  line: number | null,
  { code, message }: Problem,
  number: number | null = null,
): ReportedProblem {
  return { file, line, number, severity: 'error', code, message };
}

export function formatPlace({ file, line }: ReportedProblem): string {
  return line === null ? file : `${file}:${line}`;
}

/** Returns the message, followed by the remedy as a command that is ready to paste. */
export function formatMessage({ message, remedy }: ReportedProblem): string {
  return remedy ? `${message}; ${remedy.intro}: ${shellCommand(remedy.command, remedy.location)}` : message;
}

/** Words a problem as a warning, for a command that goes on in spite of it. */
export function formatWarning(problem: ReportedProblem): string {
  return `${formatPlace(problem)}: ${formatMessage(problem)} [${problem.code}]`;
}
