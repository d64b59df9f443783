// People give a word list as a set by mistake. To write records into it, or to advise that, would spoil it.
import { findClue, STANDARD_CLUES } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { LONGEST_LINE } from '../../core/rules.ts';
import { isPuzzleHeading, usedWidth } from '../csv/rows.ts';
import type { TextFile } from '../files/text-file.ts';
import { hasStandardName } from './data-folder.ts';
import { type PlacedProblem, remedyOnFiles } from './problem.ts';
import { type Entry, eachEntry } from './puzzle-file.ts';

const SAMPLE_CHARACTERS = 8192;
const LOOKS_LIKE = 'looks like a word list, and not a set of puzzles with clue codes';

/**
 * Tells whether a file is plainly a word list, judging by its start: it has the headings of one, or no record is good
 * and most lines are not a puzzle and a clue. A file named HMPuzz.dat is always a puzzle file, and so is a single word.
 */
export async function isWordList(file: TextFile): Promise<boolean> {
  if (hasStandardName(file.path)) return false;
  const entries: Entry[] = [];
  const sample = { path: file.path, text: file.text.slice(0, SAMPLE_CHARACTERS) };
  await eachEntry(sample, STANDARD_CLUES, (entry) => entries.push(entry));
  const [first] = entries;
  if (first?.mayBeTitle && usedWidth(first.row.fields) > 1 && first.row.fields.some(isPuzzleHeading)) return true;
  if (entries.some(({ record }) => record)) return false;
  const lines = entries.map(({ row }) => row.line.text.slice(0, LONGEST_LINE).replaceAll('"', ''));
  const isNumbered = lines.length > 2 && lines.every((line, index) => Number.parseInt(line, 10) === index + 1);
  const hasSeveralWords = lines.length > 1 || /[,;\t].*[,;\t]|.{60}/.test(lines[0] ?? '');
  return isNumbered || (hasSeveralWords && lines.filter(isPuzzleAndClue).length < lines.length / 2);
}

/** A wrong code such as 9 counts, and so does a description such as "thing", or a code after the wrong separator. */
function isPuzzleAndClue(line: string): boolean {
  const cells = line.split(/[,;\t]/);
  if (usedWidth(cells) > 2) return false;
  if (/[\s,;|:]\d(?:\.0+)?$/.test(line.trim())) return true;
  return cells.length > 1 && cells.some((cell) => isOneDigit(cell) || findClue(STANDARD_CLUES, cell));
}

/** A spreadsheet may write 3 as 3.0 or as 3.00E+00. */
function isOneDigit(cell: string): boolean {
  return /\d/.test(cell) && /^\d$/.test(String(Number(cell)));
}

export async function refuseWordList(file: TextFile): Promise<void> {
  if (await isWordList(file))
    throw new CannotRun(`${file.path} ${LOOKS_LIKE}; change it in an editor or a spreadsheet`);
}

export function wordListProblem(file: TextFile): PlacedProblem {
  const remedy = remedyOnFiles('see how it is read with', ['list'], [file]);
  return { file: file.path, code: 'missing-clue', message: `this ${LOOKS_LIKE}`, remedy };
}
