import { type ClueTable, findClue } from '../../core/clues.ts';
import { LONGEST_LINE, nearestPuzzle } from '../../core/rules.ts';
import { type CsvRow, usedWidth } from '../csv/rows.ts';
import { STDIN } from '../files/text-file.ts';
import type { Remedy, ReportedProblem } from '../set/problem.ts';
import { isHeading, type NumberedRow } from '../set/puzzle-file.ts';
import { goodParts, looksSwapped } from '../set/record-problems.ts';
import { asOperand, type SetLocation } from '../shell-quote.ts';
import type { MergedFile } from './targets.ts';

/** This placeholder stands for what only a person can supply. `edit` refuses it, so it cannot be saved by mistake. */
export const BLANK = '...';

/** Finds the command that corrects a bad record. A line that does not decode has none, as its file cannot be rewritten. */
export function findRemedy(entry: NumberedRow, clues: ClueTable, location: SetLocation): Remedy | undefined {
  const { number, row, mayBeTitle } = entry;
  if (row.problem?.code === 'bad-encoding') return undefined;
  // A heading is named by its text. If a title above it were removed first, its number would belong to a good record.
  if (isHeading(row))
    return { intro: 'delete it with', command: ['remove', row.fields.slice(0, 2).join(',')], location };

  const [text, typedClue] = guessCells(row);
  const kept = goodParts(row, clues);
  const puzzle = kept.puzzle ?? (text ? nearestPuzzle(text) : undefined);
  const clueCode = kept.clueCode ?? (typedClue ? findClue(clues, typedClue) : undefined);
  const command = [
    'edit',
    number,
    ...(kept.puzzle ? [] : ['--text', puzzle ?? BLANK]),
    ...(kept.clueCode ? [] : ['--clue', clueCode ?? BLANK]),
  ];
  if (puzzle && clueCode) return { intro: 'correct it with', command, location };
  if (mayBeTitle) return { intro: 'if so, delete it with', command: ['remove', '--number', number], location };
  return { intro: 'fill in and run', command, location };
}

export function fixRemedy(intro: string, paths: string[], encoding: string | undefined): Remedy {
  const operands = paths.map((path) => (path === STDIN ? 'FILE' : asOperand(path)));
  return { intro, command: ['validate', '--fix', ...operands], location: { encoding } };
}

/** Replaces each remedy that would fail, or would delete the wrong record, if the remedies were run in their order. */
export function makeRemediesSafe(problems: ReportedProblem[], files: MergedFile[]): void {
  const firstStep = findFirstStep(files);
  let isRenumbered = false;
  for (const problem of problems) {
    if (firstStep && problem.code !== 'merge-conflict') problem.remedy &&= firstStep;
    if (problem.remedy?.command[0] !== 'remove') continue;
    if (isRenumbered && problem.remedy.command[1] === '--number') {
      problem.remedy = {
        ...problem.remedy,
        intro: 'after the remove above, find its number with',
        command: ['validate'],
      };
    }
    isRenumbered = true;
  }
}

/**
 * Finds the command that must come before any other. No other command writes to a file with a merge conflict, and
 * after the first one had converted a file, the --encoding of the next would be wrong.
 */
function findFirstStep(files: MergedFile[]): Remedy | undefined {
  const waiting = files.filter(({ conflicts, encoding }) => conflicts?.length || encoding);
  if (waiting.length === 0) return undefined;
  const encoding = waiting.find((file) => file.encoding)?.encoding;
  const intro = encoding ? 'first convert to UTF-8 with' : 'first keep both sides of the merge with';
  return fixRemedy(
    intro,
    waiting.map(({ path }) => path),
    encoding,
  );
}

/** Guesses what the writer of a bad row meant as its puzzle and its clue. */
function guessCells({ line, fields }: CsvRow): [string, string] {
  const [first = '', second = ''] = fields;
  if (usedWidth(fields) === 2) return looksSwapped(fields) ? [second, first] : [first, second];
  const cells = line.text.length > LONGEST_LINE ? [] : line.text.replaceAll('"', '').split(/[,;\t]/);
  return usedWidth(cells) > 2 ? ['', ''] : [cells[0] ?? '', cells[1] ?? ''];
}
