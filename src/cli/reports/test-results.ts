import type { Failure } from '../../core/play/check.ts';
import { count, formatNumber, printable } from '../../core/text/wording.ts';
import type { Paint } from '../io/colour.ts';
import { annotatedPath, leadingPath, workflowCommand } from './github.ts';

export interface TestResult {
  path: string;
  failures: Failure[];
}

export const TEST_FORMATS: Record<'text' | 'github' | 'junit', (results: TestResult[], paint: Paint) => string[]> = {
  text: (results, paint) => [...results.flatMap((result) => textLines(result, paint)), summary(results)],
  github: (results) => [...results.flatMap(githubLines), summary(results)],
  junit: junitLines,
};

function textLines({ path, failures }: TestResult, paint: Paint): string[] {
  return failures.flatMap(({ line, message, puzzle }) => [
    `${paint.bold(`${leadingPath(path)}:${line}`)}: ${printable(message)}`,
    ...(puzzle ? [paint.dim(`  ${printable(puzzle)}`)] : []),
  ]);
}

function githubLines({ path, failures }: TestResult): string[] {
  return failures.map((failure) => {
    const place = { file: annotatedPath(path), line: failure.line };
    return workflowCommand({ severity: 'error', ...place, title: 'hangman test', message: describeFailure(failure) });
  });
}

function summary(results: TestResult[]): string {
  const failed = countFailed(results);
  return `${formatNumber(results.length - failed)} passed, ${formatNumber(failed)} failed, of ${count(results.length, 'file')}.`;
}

function countFailed(results: TestResult[]): number {
  return results.filter(({ failures }) => failures.length > 0).length;
}

export function describeFailure({ message, puzzle }: Failure): string {
  return puzzle ? `${message} (${puzzle})` : message;
}

function junitLines(results: TestResult[]): string[] {
  const totals = `tests="${results.length}" failures="${countFailed(results)}" errors="0"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite name="hangman" ${totals}>`,
    ...results.flatMap(junitCase),
    '  </testsuite>',
    '</testsuites>',
  ];
}

/** A test case may have only one failure, so its text lists them all. */
function junitCase({ path, failures }: TestResult): string[] {
  const opening = `    <testcase classname="hangman" name="${xmlText(path)}" file="${xmlText(path)}"`;
  const texts = failures.map((failure) => xmlText(`${leadingPath(path)}:${failure.line}: ${describeFailure(failure)}`));
  if (texts.length === 0) return [`${opening}/>`];
  return [`${opening}>`, `      <failure message="${texts[0]}">${texts.join('\n')}</failure>`, '    </testcase>'];
}

/** XML cannot hold control characters, U+FFFE or U+FFFF at all, not even as references. */
function xmlText(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, '\ufffd')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
