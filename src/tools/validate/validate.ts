import { type ClueTable, STANDARD_CLUES } from '../../core/clues.ts';
import type { TextFile } from '../files/text-file.ts';
import { parseClues } from '../set/clue-file.ts';
import { parseLast } from '../set/last-file.ts';
import { conflictProblems, type PlacedProblem } from '../set/problem.ts';
import { countRecords, eachEntry, nameOf } from '../set/puzzle-file.ts';
import { wordListProblem } from '../set/word-list.ts';
import { type Fixed, fix } from './fix.ts';
import { findRemedy, remedyChooser } from './remedies.ts';
import { RULES } from './rules/all.ts';
import type { Checks, Rule } from './rules/rule.ts';
import { type Files, filesOf, readTarget, type Target } from './targets.ts';

const MOST_LISTED = 10_000;

export type Finding = PlacedProblem & { severity: 'error' | 'warning' };

interface ValidateOptions {
  strict?: boolean;
  fix?: boolean;
  spelling?: boolean;
  /** The rules with these codes do not run. */
  ignore?: string[];
  /** A word list gets one error for the whole file, and none for its lines. */
  brief?: boolean;
}

export interface Validation {
  valid: boolean;
  records: number;
  problems: Finding[];
  /** The counts include the problems that are not listed. */
  counts: Record<Finding['severity'], number>;
  truncated: boolean;
  /** Lists the paths of the files that were read. */
  checked: string[];
  fixed: Fixed[];
}

type Report = (severity: Finding['severity'], describe: () => PlacedProblem) => void;

/** Checks the targets, after fixing them if asked. Errors come from reading the files, and warnings from the rules. */
export async function validate(targets: Target[], options: ValidateOptions): Promise<Validation> {
  const rules = RULES.filter(({ code, option }) => (!option || options[option]) && !options.ignore?.includes(code));
  const checksSpelling = rules.some(({ option }) => option === 'spelling');
  const read = (target: Target): Promise<Files> => readTarget(target, checksSpelling);
  const outcome = options.fix ? await fix(targets, read) : undefined;
  const listed = new Map<string, Finding>();
  const counts = { error: 0, warning: 0 };
  const checked = new Set<string>();
  let records = 0;
  for (const [index, target] of targets.entries()) {
    const files = outcome?.files[index] ?? (await read(target));
    const chooseRemedy = remedyChooser(files, target.location);
    const report: Report = (severity, describe) => {
      // A problem is described only if the list has room, because building a message is the slow part.
      if (listed.size < MOST_LISTED) {
        const problem = describe();
        const key = `${problem.file}:${problem.line}:${problem.message}`;
        // One file can be checked twice, as a clue file is when two puzzle files are named beside it.
        if (listed.has(key)) return;
        listed.set(key, Object.assign(problem, { severity, remedy: chooseRemedy(problem) }));
      }
      counts[severity]++;
    };
    const found = await checkFiles(files, files.isWordList ? [] : rules, report, options);
    if (files.puzzles && !checked.has(nameOf(files.puzzles))) records += found;
    for (const file of filesOf(files)) checked.add(nameOf(file));
  }
  return {
    valid: counts.error === 0 && !(options.strict && counts.warning > 0),
    records,
    problems: [...listed.values()],
    counts,
    truncated: counts.error + counts.warning > listed.size,
    checked: [...checked],
    fixed: outcome?.fixed ?? [],
  };
}

/** Checks the files of one target, and returns its number of records. */
async function checkFiles(files: Files, rules: Rule[], report: Report, { brief }: ValidateOptions): Promise<number> {
  const { puzzles, clues, last, isWordList } = files;
  const addError = (error: PlacedProblem | undefined): void => error && report('error', () => error);
  const checks = rules.map(({ code, create }) =>
    create(files, (describe) => report('warning', () => ({ code, ...describe() }))),
  );
  filesOf(files).flatMap(conflictProblems).forEach(addError);
  const table = clues ? await parseClues(clues) : { clues: STANDARD_CLUES, problems: [] };
  table.problems.forEach(addError);

  let records = 0;
  if (puzzles) {
    if (isWordList) addError(wordListProblem(puzzles));
    if (isWordList && brief) records = await countRecords(puzzles, table.clues);
    else records = await checkRecords(puzzles, table.clues, checks, report);
    const remedy = { intro: 'add one with', command: ['add', 'PUZZLE', 'CLUE'] };
    if (records === 0) addError({ file: puzzles.path, code: 'no-puzzles', message: 'there are no puzzles', remedy });
  }
  if (last) addError((await parseLast(last)).problem);
  for (const { end } of checks) await end?.(records);
  return records;
}

/** Reports the errors of each bad record, and hands each good one to the rules. Returns the number of records. */
function checkRecords(file: TextFile, clues: ClueTable, checks: Checks[], report: Report): Promise<number> {
  const recordChecks = checks.flatMap(({ record }) => record ?? []);
  return eachEntry(file, clues, (entry) => {
    if (!entry.problems) {
      for (const check of recordChecks) check(entry);
      return;
    }
    for (const problem of entry.problems()) {
      report('error', () => {
        const { code, message } = problem;
        const { line, number } = entry;
        return { file: file.path, line, number, code, message, remedy: findRemedy(entry, clues) };
      });
    }
  });
}
