// GitHub Actions marks a line of a file when a step prints a workflow command.
import { printable } from '../../core/text/wording.ts';
import { pathInRepository } from '../../tools/files/paths.ts';
import { STDIN } from '../../tools/files/text-file.ts';

interface Annotation {
  severity: 'error' | 'warning';
  /** This path comes from `annotatedPath`. */
  file: string;
  line: number | null;
  title: string;
  message: string;
}

/** GitHub places an annotation only if its path is from the top of the repository. The runner does not normalise it. */
export function annotatedPath(path: string): string {
  return path === STDIN ? path : pathInRepository(path, process.env.GITHUB_WORKSPACE || '.');
}

export function workflowCommand({ severity, file, line, title, message }: Annotation): string {
  // Workflow commands also need line breaks escaped, but `printable` has already replaced those.
  const data = (text: string): string => printable(text).replaceAll('%', '%25');
  const property = (text: string): string => data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');
  return `::${severity} file=${property(file)}${line === null ? '' : `,line=${line}`},title=${title}::${data(message)}`;
}

/** Prepares a path that starts a line of a report. GitHub would take a line that starts with :: for a command. */
export function leadingPath(path: string): string {
  return printable(/^\s*::/.test(path) ? `./${path}` : path);
}
