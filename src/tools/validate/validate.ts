import { type ClueTable, STANDARD_CLUES } from '../../core/clues.ts';
import { count, quote } from '../../core/wording.ts';
import { MOST_LINES, type TextFile, UNDECODED } from '../files/text-file.ts';
import { parseClues } from '../set/clue-file.ts';
import type { LastPlayed } from '../set/last-file.ts';
import { type Problem, problemAt } from '../set/problem.ts';
import { eachEntry } from '../set/puzzle-file.ts';
import { firstLineFinder } from './first-lines.ts';
import { type Fixed, fix, fixedText } from './fix.ts';
import type { Files, Target } from './targets.ts';

const MOST_PROBLEMS = 10_000;

export interface Validation {
  valid: boolean;
  records: number;
  truncated: boolean;
  problems: Problem[];
  /** These count every problem, also those past the cut. */
  errors: number;
  warnings: number;
  checked: string[];
  fixed: Fixed[];
}

type Report = (problem: Problem) => void;

export async function validate(targets: Target[], options: { strict?: boolean; fix?: boolean }): Promise<Validation> {
  const problems: Problem[] = [];
  const totals = { error: 0, warning: 0 };
  const report: Report = (problem) => {
    totals[problem.severity]++;
    if (problems.length < MOST_PROBLEMS) problems.push(problem);
  };
  const checked: string[] = [];
  const fixed: Fixed[] = [];
  let records = 0;
  for (const target of targets) {
    const outcome = options.fix ? await fix(target) : { files: await target.read(), fixed: [] };
    const { files } = outcome;
    fixed.push(...outcome.fixed);
    checked.push(...[files.puzzles, files.clues, files.last?.file].flatMap((file) => (file?.bytes ? file.path : [])));
    records += await checkFiles(files, report);
    // What --fix has just been through is in standard form already.
    if (options.strict && !options.fix) await checkForm(files, report);
  }
  const { error: errors, warning: warnings } = totals;
  const valid = errors === 0 && !(options.strict && warnings > 0);
  return { valid, records, truncated: errors + warnings > problems.length, problems, errors, warnings, checked, fixed };
}

/** Returns the number of records. */
async function checkFiles({ puzzles, clues, last }: Files, report: Report): Promise<number> {
  const table = clues && (await parseClues(clues));
  table?.problems.forEach(report);
  const records = puzzles && (await checkPuzzles(puzzles, table?.clues ?? STANDARD_CLUES, report));
  if (last) checkLast(last, records, report);
  return records ?? 0;
}

async function checkPuzzles(file: TextFile, clues: ClueTable, report: Report): Promise<number> {
  const firstLine = firstLineFinder(Math.min(MOST_LINES, file.text.length));
  let records = 0;
  await eachEntry(file, clues, ({ row: { line }, record, faults }) => {
    records++;
    for (const fault of faults) report(problemAt(file.path, line.number, fault));
    if (!record) return;
    const first = firstLine(record.puzzle, line.number);
    if (first === line.number) return;
    const message = `${quote(record.puzzle)} is already on line ${first}; remove one of them`;
    report(problemAt(file.path, line.number, { code: 'duplicate', message }));
  });
  if (records === 0) {
    const message = 'there are no puzzles; add one with: hangman add PUZZLE CLUE';
    report(problemAt(file.path, null, { code: 'no-puzzles', message }));
  }
  return records;
}

function checkLast({ file, last, line, problem }: LastPlayed, records: number | undefined, report: Report): void {
  if (problem) report(problem);
  if (records === undefined || last <= records) return;
  const message = `${last} is past the set's ${count(records, 'record')}, so play starts again from 1; see hangman reset-last`;
  report(problemAt(file.path, line, { code: 'last-out-of-range', message }));
}

async function checkForm(files: Files, report: Report): Promise<void> {
  for (const kind of ['puzzles', 'clues'] as const) {
    const file = files[kind];
    // --fix refuses a file that does not decode, so it would not change one.
    if (!file || file.text.includes(UNDECODED) || (await fixedText(file, kind)) === undefined) continue;
    const message = 'the file is not in standard form; rewrite it with: hangman validate --fix';
    report(problemAt(file.path, null, { code: 'non-standard-form', message }));
  }
}
