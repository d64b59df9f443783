import { type ClueTable, STANDARD_CLUES } from '../../core/clues.ts';
import type { TextFile } from '../files/text-file.ts';
import { parseClues } from '../set/clue-file.ts';
import { parseLast } from '../set/last-file.ts';
import { errorAt, type ReportedProblem } from '../set/problem.ts';
import { countRecords, type NumberedRow, nameOf, scanEntries } from '../set/puzzle-file.ts';
import { standardClueCode } from '../set/standard-lines.ts';
import type { SetLocation } from '../shell-quote.ts';
import { addProblem, type Findings } from './findings.ts';
import { type Fixed, fix } from './fix.ts';
import { findRemedy, fixRemedy, makeRemediesSafe } from './remedies.ts';
import { RULES } from './rules/all.ts';
import type { Checks, GoodRecord, Rule } from './rules/rule.ts';
import { FILE_KINDS, type Files, type MergedFile, readTarget, type Target } from './targets.ts';
import { listRemedy } from './word-list.ts';

export interface ValidateOptions {
  strict?: boolean;
  fix?: boolean;
  spelling?: boolean;
  /** The rules with these codes do not run. */
  ignore?: string[];
  /** A word list gets one error for the whole file, instead of one for each line. */
  brief?: boolean;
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
  options: ValidateOptions;
}

/** Checks the targets, after fixing them if asked. Errors come from reading the files, and warnings from the rules. */
export async function validate(targets: Target[], options: ValidateOptions): Promise<Validation> {
  const rules = RULES.filter(({ code, option }) => (!option || options[option]) && !options.ignore?.includes(code));
  const checksSpelling = rules.some(({ option }) => option === 'spelling');
  const read = (target: Target): Promise<Files> => readTarget(target, checksSpelling);
  const findings: Findings = { problems: [], errors: 0, warnings: 0 };
  const checked = new Set<string>();
  const outcome = options.fix ? await fix(targets, read) : undefined;
  let records = 0;
  for (const [index, target] of targets.entries()) {
    const files = outcome?.files[index] ?? (await read(target));
    const present = FILE_KINDS.flatMap((kind) => (files[kind]?.bytes || files[kind]?.text ? files[kind] : []));
    for (const file of present) checked.add(nameOf(file));
    const listedBefore = findings.problems.length;
    reportConflicts(present, findings);
    // --fix has converted the files, so a suggested command must not name their old encoding.
    const location = outcome && target.location ? { data: target.location.data } : target.location;
    records += await checkFiles({ files, location, findings, options }, files.isWordList ? [] : rules);
    if (location && !files.isWordList) makeRemediesSafe(findings.problems.slice(listedBefore), present);
  }
  const { problems, errors, warnings } = findings;
  const valid = errors === 0 && !(options.strict && warnings > 0);
  const truncated = errors + warnings > problems.length;
  return { ...findings, valid, records, truncated, checked: [...checked], fixed: outcome?.fixed ?? [] };
}

function reportConflicts(files: MergedFile[], findings: Findings): void {
  const problem = { code: 'merge-conflict', message: 'git has left a merge conflict here' } as const;
  for (const { path, conflicts = [], encoding } of files) {
    const remedy = fixRemedy('resolve it in an editor, or keep both sides with', [path], encoding);
    for (const line of conflicts) addProblem(findings, 'error', () => ({ ...errorAt(path, line, problem), remedy }));
  }
}

/** Checks the files of one target, and returns its number of records. */
async function checkFiles(context: Context, rules: Rule[]): Promise<number> {
  const { puzzles, clues, last } = context.files;
  const place = last && (await parseLast(last, context.location));
  const addError = (error: ReportedProblem): void => addProblem(context.findings, 'error', () => error);
  const checks = await Promise.all(rules.map((rule) => startRule(rule, context)));

  const table = clues && (await parseClues(clues));
  table?.problems.forEach(addError);
  const records = puzzles ? await checkRecords(puzzles, table?.clues ?? STANDARD_CLUES, checks, context) : 0;
  if (puzzles && records === 0) addError(noPuzzles(puzzles, context.location));
  if (place?.problem) addError(place.problem);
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
  if (context.files.isWordList && context.options.brief) return summariseWordList(file, context);
  const recordChecks = checks.flatMap(({ record }) => record ?? []);
  const applyRules = (record: GoodRecord): void => {
    for (const check of recordChecks) check(record);
  };
  return scanEntries(file, clues, {
    standard: (from, to, line, number) =>
      applyRules({ source: file.text, from, to, clueCode: standardClueCode(file.text, to), line, number }),
    other(entry) {
      const { record, number } = entry;
      const line = entry.row.line.number;
      if (!record) return reportBadRecord(file, entry, clues, context);
      const { puzzle, clueCode } = record;
      applyRules({ source: puzzle, from: 0, to: puzzle.length, clueCode, line, number });
    },
  });
}

function reportBadRecord(file: TextFile, entry: NumberedRow, clues: ClueTable, context: Context): void {
  const { files, location, findings } = context;
  entry.problems().forEach((problem, index) => {
    addProblem(findings, 'error', () => {
      const error = errorAt(file.path, entry.row.line.number, problem, entry.number);
      // No line of a word list gets advice to change it. The first error says what the file is.
      if (!files.isWordList) error.remedy = location && findRemedy(entry, clues, location);
      else if (entry.number === 1 && index === 0) error.remedy = listRemedy(file, location);
      return error;
    });
  });
}

/** Reports a word list as one error. Returns its number of records. */
function summariseWordList(file: TextFile, { location, findings }: Context): Promise<number> {
  addProblem(findings, 'error', () => ({
    ...errorAt(file.path, null, { code: 'missing-clue', message: 'its lines are not puzzles with clue codes' }),
    remedy: listRemedy(file, location),
  }));
  return countRecords(file, STANDARD_CLUES);
}

function noPuzzles({ path }: TextFile, location: SetLocation = {}): ReportedProblem {
  return {
    ...errorAt(path, null, { code: 'no-puzzles', message: 'there are no puzzles' }),
    remedy: { intro: 'add one with', command: ['add', 'PUZZLE', 'CLUE'], location },
  };
}
