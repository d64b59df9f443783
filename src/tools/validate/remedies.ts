import { type ClueTable, findClue } from '../../core/clues.ts';
import { LONGEST_LINE, nearestPuzzle } from '../../core/rules.ts';
import { type CsvRow, usedWidth } from '../csv/rows.ts';
import { type PlacedProblem, type Remedy, remedyOnFiles } from '../set/problem.ts';
import { type Entry, isHeading } from '../set/puzzle-file.ts';
import { goodParts, looksSwapped } from '../set/record-problems.ts';
import type { SetLocation } from '../shell-quote.ts';
import { type Files, filesOf } from './targets.ts';

/** This placeholder stands for what only a person can supply. `edit` refuses it, so it cannot be saved by mistake. */
export const BLANK = '...';

/** Finds the command that corrects a bad record. A line that does not decode has none, as its file cannot be rewritten. */
export function findRemedy(entry: Entry, clues: ClueTable): Remedy | undefined {
  const { number, row, mayBeTitle } = entry;
  if (row.problem?.code === 'bad-encoding') return undefined;
  // A heading is named by its text. If a title above it were removed first, its number would belong to a good record.
  if (isHeading(row)) return { intro: 'delete it with', command: ['remove', row.fields.slice(0, 2).join(',')] };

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
  if (puzzle && clueCode) return { intro: 'correct it with', command };
  if (mayBeTitle) return { intro: 'if so, delete it with', command: ['remove', '--number', number] };
  return { intro: 'fill in and run', command };
}

type RemedyChooser = (problem: PlacedProblem) => Remedy | undefined;

/**
 * Returns a function that gives each problem of one target its final remedy. No remedy may fail, or delete the wrong
 * record, if the remedies are run in their order.
 */
export function remedyChooser(files: Files, set: SetLocation | undefined): RemedyChooser {
  // No other command writes to a file with a merge conflict. After one had converted a file, the next one's --encoding
  // would be wrong. So --fix must come first.
  const waiting = filesOf(files).filter(({ conflicts, encoding }) => conflicts?.length || encoding);
  const intro = `first ${waiting.some(({ encoding }) => encoding) ? 'convert to UTF-8' : 'keep both sides of the merge'} with`;
  const location = { data: set?.data };
  let isRenumbered = false;

  return ({ code, remedy }) => {
    // No command can change standard input, and none should change a word list.
    if (!remedy || !set || files.isWordList) return remedy?.location ? remedy : undefined;
    if (waiting.length > 0 && code !== 'merge-conflict') return remedyOnFiles(intro, ['validate', '--fix'], waiting);
    if (isRenumbered && remedy.command[1] === '--number') {
      return { intro: 'after the remove above, find its number with', command: ['validate'], location };
    }
    isRenumbered ||= remedy.command[0] === 'remove';
    return { intro: remedy.intro, command: remedy.command, location: remedy.location ?? location };
  };
}

/** Guesses what the writer of a bad row meant as its puzzle and its clue. */
function guessCells({ line, fields }: CsvRow): [string, string] {
  const [first = '', second = ''] = fields;
  if (usedWidth(fields) === 2) return looksSwapped(fields) ? [second, first] : [first, second];
  const cells = line.text.length > LONGEST_LINE ? [] : line.text.replaceAll('"', '').split(/[,;\t]/);
  return usedWidth(cells) > 2 ? ['', ''] : [cells[0] ?? '', cells[1] ?? ''];
}
