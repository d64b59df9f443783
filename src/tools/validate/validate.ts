import { STANDARD_CLUES } from '../../core/clues.ts';
import { count } from '../../core/text/wording.ts';
import { UNDECODED } from '../files/text-file.ts';
import { parseClues } from '../set/clue-file.ts';
import type { LastPlayed } from '../set/last-file.ts';
import { type Findings, problemAt, report } from '../set/problem.ts';
import { asOperand, type SetLocation, shellCommand } from '../shell-quote.ts';
import { checkPuzzles } from './check-puzzles.ts';
import { type Fixed, fix } from './fix.ts';
import { standardForm } from './standard-form.ts';
import type { Files, Target } from './targets.ts';

export interface Validation extends Findings {
  valid: boolean;
  records: number;
  truncated: boolean;
  checked: string[];
  fixed: Fixed[];
}

export async function validate(targets: Target[], options: { strict?: boolean; fix?: boolean }): Promise<Validation> {
  const findings: Findings = { problems: [], errors: 0, warnings: 0 };
  const checked: string[] = [];
  const outcome = options.fix ? await fix(targets) : undefined;
  let records = 0;
  for (const [index, target] of targets.entries()) {
    const files = outcome?.files[index] ?? (await target.read());
    checked.push(...[files.puzzles, files.clues, files.last?.file].flatMap((file) => (file?.bytes ? file.path : [])));
    records += await checkFiles(files, target.where, findings);
    // What --fix has just been through is in standard form already.
    if (options.strict && !options.fix) await checkForm(files, target.where, findings);
  }
  const { problems, errors, warnings } = findings;
  const valid = errors === 0 && !(options.strict && warnings > 0);
  const truncated = errors + warnings > problems.length;
  return { ...findings, valid, records, truncated, checked, fixed: outcome?.fixed ?? [] };
}

/** Returns the number of records. */
async function checkFiles(files: Files, where: SetLocation | undefined, findings: Findings): Promise<number> {
  const { puzzles, clues, last } = files;
  const table = clues && (await parseClues(clues));
  for (const problem of table?.problems ?? []) report(findings, problem);
  const records = puzzles && (await checkPuzzles(puzzles, table?.clues ?? STANDARD_CLUES, where, findings));
  if (last) checkLast(last, records, shellCommand(['reset-last'], where ?? {}), findings);
  return records ?? 0;
}

function checkLast(played: LastPlayed, records: number | undefined, reset: string, findings: Findings): void {
  const { file, last, line, problem } = played;
  if (problem) report(findings, problem);
  if (records === undefined || last <= records) return;
  const message = `${last} is past the set's ${count(records, 'record')}, so play starts again from 1; mend it with: ${reset}`;
  report(findings, problemAt(file.path, line, { code: 'last-out-of-range', message }));
}

async function checkForm(files: Files, where: SetLocation | undefined, findings: Findings): Promise<void> {
  for (const kind of ['puzzles', 'clues'] as const) {
    const file = files[kind];
    // --fix refuses a file that does not decode, so it would not change one.
    if (!file?.bytes || file.text.includes(UNDECODED)) continue;
    if (file.bytes.equals(Buffer.from((await standardForm(file, kind)).text))) continue;
    const command = shellCommand(['validate', '--fix', where ? asOperand(file.path) : 'FILE'], {
      encoding: file.encoding,
    });
    const message = `the file is not in standard form; rewrite it with: ${command}`;
    report(findings, problemAt(file.path, null, { code: 'non-standard-form', message }));
  }
}
