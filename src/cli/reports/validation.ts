import { count, formatNumber, printable } from '../../core/text/wording.ts';
import { formatMessage, formatPlace } from '../../tools/set/problem.ts';
import type { Fixed, OtherFix } from '../../tools/validate/fix.ts';
import type { Finding, Validation } from '../../tools/validate/validate.ts';
import type { Paint } from '../io/colour.ts';
import { toJson } from '../io/output.ts';
import { annotatedPath, leadingPath, workflowCommand } from './github.ts';

export const FORMATS: Record<'text' | 'json' | 'github', (report: Validation, paint: Paint) => string[]> = {
  text: (report, paint) => reportLines(report, (problem) => textLine(problem, paint)),
  github: githubLines,
  json: ({ valid, records, truncated, problems, fixed }) => [
    toJson({
      valid,
      records,
      truncated,
      problems: problems.map(jsonProblem),
      fixed: fixed.length > 0 ? fixed : undefined,
    }),
  ],
};

const OTHER_FIXES: Record<OtherFix, string> = {
  'merge-conflict': 'kept the records of both sides of each merge conflict',
  encoding: 'saved it as UTF-8 with no byte-order mark',
  'line-endings': 'gave every line the same ending',
  'ctrl-z': 'dropped the closing Ctrl-Z',
  'sep-line': 'added a sep= line, so that the lines keep their meaning',
};

function textLine(problem: Finding, paint: Paint): string {
  const { severity, code } = problem;
  const label = (severity === 'error' ? paint.red : paint.yellow)(`${severity}:`);
  return `${paint.bold(leadingPath(formatPlace(problem)))}: ${label} ${printable(formatMessage(problem))} ${paint.dim(`[${code}]`)}`;
}

function jsonProblem(problem: Finding): object {
  const { file, line = null, number = null, severity, code, suggestion } = problem;
  return { file, line, number, severity, code, message: formatMessage(problem), suggestion };
}

function githubLines(report: Validation): string[] {
  const paths = new Map(report.checked.map((path) => [path, annotatedPath(path)]));
  return reportLines(report, (problem) => {
    const { severity, line = null, code } = problem;
    const file = paths.get(problem.file) ?? problem.file;
    return workflowCommand({ severity, file, line, title: code, message: formatMessage(problem) });
  });
}

/** Lists what was fixed, then the problems, then a summary. */
function reportLines(report: Validation, format: (problem: Finding) => string): string[] {
  const { problems, counts, checked, records, truncated, fixed } = report;
  const found =
    problems.length > 0 ? `${count(counts.error, 'error')}, ${count(counts.warning, 'warning')}` : 'no problems';
  const advises = (name: string): boolean => problems.some(({ remedy }) => remedy?.command[0] === name);
  return [
    ...fixed.map(fixedLine).map(printable),
    ...problems.map(format),
    ...(truncated
      ? [`The list is cut after ${formatNumber(problems.length)} problems; correct these to see the rest.`]
      : []),
    ...(advises('edit') && advises('remove') ? ['Run each edit before any remove, which renumbers the records.'] : []),
    printable(`Checked ${checked.join(', ')}: ${count(records, 'record')}, ${found}.`),
  ];
}

function fixedLine({ file, rewritten, dropped, also, backup }: Fixed): string {
  const did = [
    rewritten > 0 && `rewrote ${count(rewritten, 'line')} in standard form`,
    dropped > 0 &&
      `dropped ${count(dropped, also.includes('merge-conflict') ? 'marker or blank line' : 'blank, heading or sep= line')}`,
    ...also.map((name) => OTHER_FIXES[name]),
  ];
  return `Fixed ${file}: ${did.filter(Boolean).join(', ')}.${backup ? ` The old file is kept as ${backup}.` : ''}`;
}
