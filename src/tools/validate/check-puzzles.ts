import type { ClueTable } from '../../core/clues.ts';
import type { Fault } from '../../core/rules.ts';
import { quote } from '../../core/wording.ts';
import { commandFor, type Whereabouts } from '../advice.ts';
import { lineNumberAt } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';
import { problemAt } from '../set/problem.ts';
import { scanEntries } from '../set/puzzle-file.ts';
import { type Findings, report, tally } from './findings.ts';
import { firstLineFinder } from './first-lines.ts';
import { remedyFor } from './remedy.ts';

/** Returns the number of records. Standard input is nowhere, so no command can be advised for it. */
export async function checkPuzzles(
  file: TextFile,
  clues: ClueTable,
  where: Whereabouts | undefined,
  findings: Findings,
): Promise<number> {
  const firstLine = firstLineFinder(file.text, lineNumberAt(file.text, file.text.length));
  const deduplicate = where
    ? `keep only the first with: ${commandFor(['remove', '--duplicates'], where)}`
    : 'remove one';
  const list = (fault: Fault, line: number, number: number): void => {
    findings.problems.push(problemAt(file.path, line, fault, number));
  };
  let records = 0;

  // Every good record comes through here, however it was read: the place for a warning. Its puzzle is a slice of `text`.
  const checkGood = (text: string, from: number, to: number, line: number): void => {
    records++;
    const first = firstLine(text, from, to, line);
    if (first !== line && tally(findings, 'duplicate')) {
      const message = `${quote(text.slice(from, to))} is already on line ${first}; ${deduplicate}`;
      list({ code: 'duplicate', message }, line, records);
    }
  };

  await scanEntries(file, clues, {
    standard: (from, to, line) => checkGood(file.text, from, to, line),
    other(entry) {
      const { record, row } = entry;
      if (record) return checkGood(record.puzzle, 0, record.puzzle.length, row.line.number);
      records++;
      let remedy: string | undefined;
      for (const { code, explain } of entry.flaws()) {
        if (!tally(findings, code)) continue;
        remedy ??= where && remedyFor(entry, clues, where);
        list({ code, message: remedy ? `${explain()}; ${remedy}` : explain() }, row.line.number, records);
      }
    },
  });
  if (records === 0) {
    const message = `there are no puzzles; add one with: ${commandFor(['add', 'PUZZLE', 'CLUE'], where ?? {})}`;
    report(findings, problemAt(file.path, null, { code: 'no-puzzles', message }));
  }
  return records;
}
