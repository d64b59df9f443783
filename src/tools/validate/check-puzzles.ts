import { type ClueTable, findClue } from '../../core/clues.ts';
import { LONGEST_LINE, nearestPuzzle, type Problem } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { type Row, usedWidth } from '../csv/rows.ts';
import { lineNumberAt } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';
import { type Findings, problemAt, report, tally } from '../set/problem.ts';
import { type Entry, isHeading, scanEntries } from '../set/puzzle-file.ts';
import { goodParts, looksSwapped } from '../set/record-problems.ts';
import { type SetLocation, shellCommand } from '../shell-quote.ts';
import { firstLineFinder } from './rules/duplicate.ts';

/** Returns the number of records. Standard input is nowhere, so no command can be advised for it. */
export async function checkPuzzles(
  file: TextFile,
  clues: ClueTable,
  where: SetLocation | undefined,
  findings: Findings,
): Promise<number> {
  const firstLine = firstLineFinder(file.text, lineNumberAt(file.text, file.text.length));
  const deduplicate = where
    ? `keep only the first with: ${shellCommand(['remove', '--duplicates'], where)}`
    : 'remove one';
  const list = (problem: Problem, line: number, number: number): void => {
    findings.problems.push(problemAt(file.path, line, problem, number));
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
      for (const found of entry.problems()) {
        const { code } = found;
        if (!tally(findings, code)) continue;
        remedy ??= where && remedyFor(entry, clues, where);
        list({ code, message: remedy ? `${found.message}; ${remedy}` : found.message }, row.line.number, records);
      }
    },
  });
  if (records === 0) {
    const message = `there are no puzzles; add one with: ${shellCommand(['add', 'PUZZLE', 'CLUE'], where ?? {})}`;
    report(findings, problemAt(file.path, null, { code: 'no-puzzles', message }));
  }
  return records;
}

/** Stands for what only a person can supply. Left as it is, it is refused. */
const BLANK = '...';

/** The command that mends a bad record. A line that does not decode has none, as its file cannot be rewritten. */
export function remedyFor(
  { number, row, mayBeTitle }: Entry,
  clues: ClueTable,
  where: SetLocation,
): string | undefined {
  if (row.problem?.code === 'bad-encoding') return undefined;
  // By its text, as removing a title above it would leave its number to a good record.
  if (isHeading(row)) return `delete it with: ${shellCommand(['remove', row.fields.slice(0, 2).join(',')], where)}`;

  const [text, typedClue] = likelyCells(row);
  const [puzzle, clueCode] = [nearestPuzzle(text), findClue(clues, typedClue)];
  const kept = goodParts(row, clues);
  const words = [
    ...(kept.puzzle ? [] : ['--text', puzzle ?? BLANK]),
    ...(kept.clueCode ? [] : ['--clue', clueCode ?? BLANK]),
  ];
  const edit = shellCommand(['edit', number, ...words], where);
  if (puzzle && clueCode) return `mend it with: ${edit}`;
  if (mayBeTitle) return `if so, delete it with: ${shellCommand(['remove', '--number', number], where)}`;
  return `fill in and run: ${edit}`;
}

/** What the row's writer probably meant as its puzzle and its clue. */
function likelyCells({ line, fields }: Row): [string, string] {
  const [first = '', second = ''] = fields;
  if (usedWidth(fields) === 2) return looksSwapped(fields) ? [second, first] : [first, second];
  const cells = line.text.length > LONGEST_LINE ? [] : line.text.replaceAll('"', '').split(/[,;\t]/);
  return usedWidth(cells) > 2 ? ['', ''] : [cells[0] ?? '', cells[1] ?? ''];
}
