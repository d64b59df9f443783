import type { Problem } from '../../core/rules.ts';
import { STDIN, type TextFile } from '../files/text-file.ts';
import { asOperand, type SetLocation, shellCommand } from '../shell-quote.ts';

/** This is a problem together with the place where it was found. */
export interface PlacedProblem extends Problem {
  file: string;
  /** A problem of the whole file has no line. */
  line?: number;
  /** This is the number of the record, if the problem belongs to one. */
  number?: number;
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
  /** If this is left out, `validate` fills in the set that it is checking. */
  location?: SetLocation;
}

/** Makes a remedy whose command names files. Standard input has no name that the command could use. */
export function remedyOnFiles(intro: string, command: string[], files: TextFile[]): Remedy {
  const operands = files.map(({ path }) => (path === STDIN ? 'FILE' : asOperand(path)));
  const encoding = files.find((file) => file.encoding)?.encoding;
  return { intro, command: [...command, ...operands], location: { encoding } };
}

export function conflictProblems(file: TextFile): PlacedProblem[] {
  const message = 'git has left a merge conflict here';
  const remedy = remedyOnFiles('resolve it in an editor, or keep both sides with', ['validate', '--fix'], [file]);
  return (file.conflicts ?? []).map((line) => ({ file: file.path, line, code: 'merge-conflict', message, remedy }));
}

export function formatPlace({ file, line }: PlacedProblem): string {
  return line ? `${file}:${line}` : file;
}

/** Returns the message, followed by the remedy as a command that is ready to paste. */
export function formatMessage({ message, remedy }: PlacedProblem): string {
  return remedy ? `${message}; ${remedy.intro}: ${shellCommand(remedy.command, remedy.location)}` : message;
}

/** Words a problem as a warning, for a command that goes on in spite of it. */
export function formatWarning(problem: PlacedProblem): string {
  return `${formatPlace(problem)}: ${formatMessage(problem)} [${problem.code}]`;
}
