import { type ClueTable, STANDARD_CLUES } from '../../core/clues.ts';
import type { TextFile } from '../files/text-file.ts';
import { parseClues } from '../set/clue-file.ts';
import { errorAt, type ReportedProblem } from '../set/problem.ts';
import { scanEntries } from '../set/puzzle-file.ts';
import type { SetLocation } from '../shell-quote.ts';
import { addProblem, type Findings } from './findings.ts';
import { type Fixed, fix } from './fix.ts';
import { findRemedy } from './remedies.ts';
import { RULES } from './rules/all.ts';
import type { Checks, GoodRecord, Rule } from './rules/rule.ts';
import type { Files, Target } from './targets.ts';

export interface ValidateOptions {
  strict?: boolean;
  fix?: boolean;
}

export interface Validation extends Findings {
  valid: boolean;
  records: number;
  truncated: boolean;
  /** Lists the paths of the files that were read. */
  checked: string[];
  fixed: Fixed[];
}

/** This is what every step of checking one target needs. */
interface Context {
  files: Files;
  location: SetLocation | undefined;
  findings: Findings;
}

/** Checks the targets, after fixing them if asked. Errors come from reading the files, and warnings from the rules. */
export async function validate(targets: Target[], options: ValidateOptions): Promise<Validation> {
  const rules = RULES.filter(({ option }) => !option || options[option]);
  const findings: Findings = { problems: [], errors: 0, warnings: 0 };
  const checked: string[] = [];
  const outcome = options.fix ? await fix(targets) : undefined;
  let records = 0;
  for (const [index, target] of targets.entries()) {
    const files = outcome?.files[index] ?? (await target.read());
    checked.push(...[files.puzzles, files.clues, files.last?.file].flatMap((file) => (file?.bytes ? file.path : [])));
    records += await checkFiles({ files, location: target.location, findings }, rules);
  }
  const { problems, errors, warnings } = findings;
  const valid = errors === 0 && !(options.strict && warnings > 0);
  const truncated = errors + warnings > problems.length;
  return { ...findings, valid, records, truncated, checked, fixed: outcome?.fixed ?? [] };
}

/** Checks the files of one target, and returns its number of records. */
async function checkFiles(context: Context, rules: Rule[]): Promise<number> {
  const { puzzles, clues, last } = context.files;
  const addError = (error: ReportedProblem): void => addProblem(context.findings, 'error', () => error);
  const checks = await Promise.all(rules.map((rule) => startRule(rule, context)));

  const table = clues && (await parseClues(clues));
  table?.problems.forEach(addError);
  const records = puzzles ? await checkRecords(puzzles, table?.clues ?? STANDARD_CLUES, checks, context) : 0;
  if (puzzles && records === 0) addError(noPuzzles(puzzles, context.location));
  if (last?.problem) addError(last.problem);
  for (const { end } of checks) await end?.(records);
  return records;
}

function startRule({ code, create }: Rule, { files, location, findings }: Context): Checks | Promise<Checks> {
  return create({
    files,
    location,
    report: (describe) => addProblem(findings, 'warning', () => ({ ...describe(), severity: 'warning', code })),
  });
}

/** Reports the errors of each bad record, and hands each good one to the rules. Returns the number of records. */
function checkRecords(file: TextFile, clues: ClueTable, checks: Checks[], context: Context): Promise<number> {
  const { location, findings } = context;
  const recordChecks = checks.flatMap(({ record }) => record ?? []);
  const applyRules = (record: GoodRecord): void => {
    for (const check of recordChecks) check(record);
  };
  return scanEntries(file, clues, {
    standard: (from, to, line, number) => applyRules({ source: file.text, from, to, line, number }),
    other(entry) {
      const { record, number } = entry;
      const line = entry.row.line.number;
      if (record) return applyRules({ source: record.puzzle, from: 0, to: record.puzzle.length, line, number });
      for (const problem of entry.problems()) {
        addProblem(findings, 'error', () => ({
          ...errorAt(file.path, line, problem),
          number,
          remedy: location && findRemedy(entry, clues, location),
        }));
      }
    },
  });
}

function noPuzzles({ path }: TextFile, location: SetLocation = {}): ReportedProblem {
  return {
    ...errorAt(path, null, { code: 'no-puzzles', message: 'there are no puzzles' }),
    remedy: { intro: 'add one with', command: ['add', 'PUZZLE', 'CLUE'], location },
  };
}
