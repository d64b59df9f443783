import { type ClueTable, findClue, listClues } from '../../core/clues.ts';
import {
  asPuzzle,
  LazyProblem,
  type Problem,
  type PuzzleRecord,
  parseClueCode,
  parseWholeNumber,
  puzzleProblems,
} from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { type CsvRow, namesBothColumns, otherSeparator, usedWidth } from '../csv/rows.ts';

/** Lists why a row is not a good record. If one cause explains the whole row, only that cause is given. */
export function recordProblems(
  { line, fields, problem }: CsvRow,
  clues: ClueTable,
  separator: string,
  mayBeTitle: boolean,
): Problem[] {
  if (problem) return [problem];
  const [puzzle = '', clue = ''] = fields;
  const width = usedWidth(fields);
  const title = mayBeTitle ? '; this line may be a title' : '';
  const ofRow = (code: Problem['code'], says: () => string): Problem =>
    new LazyProblem(code, () => `${quote(line.text)} ${says()}`);

  if (width > 2) {
    const advice = 'keep only the puzzle and its clue code, or bring the file in with hangman import';
    const extra = ofRow('extra-field', () => `has ${width} fields; ${advice}${title}`);
    return parseClueCode(clue) ? [...puzzleProblems(puzzle), extra] : [extra];
  }
  if (width === 1) {
    const cause = otherSeparator(line.text, separator);
    if (cause || mayBeTitle) return [ofRow('missing-clue', () => `has no clue code; ${cause ?? 'it may be a title'}`)];
    return [...puzzleProblems(puzzle), ofRow('missing-clue', () => `has no clue code; add one of ${listClues(clues)}`)];
  }
  const code = parseClueCode(clue);
  if (code && clues.has(code)) return puzzleProblems(puzzle);
  if (namesBothColumns(fields))
    return [ofRow('bad-clue', () => 'looks like a heading, which only the first row can be')];
  if (looksSwapped(fields)) return [ofRow('bad-clue', () => 'must begin with its puzzle; the columns look swapped')];
  return [...puzzleProblems(puzzle), clueProblem(clue, clues, title)];
}

/** Returns the parts of a row that are good as they stand. In a row of over two fields, any may be only a fragment. */
export function goodParts({ fields, problem }: CsvRow, clues: ClueTable): Partial<PuzzleRecord> {
  if (problem || usedWidth(fields) > 2) return {};
  const code = parseClueCode(fields[1] ?? '');
  return { puzzle: asPuzzle(fields[0] ?? ''), clueCode: code && clues.has(code) ? code : undefined };
}

/** Tells whether a file's first row may be a title. */
export function looksLikeTitle({ line, fields, problem }: CsvRow, separator: string): boolean {
  if (problem || (looksSwapped(fields) && usedWidth(fields) === 2)) return false;
  return usedWidth(fields) === 1 ? !otherSeparator(line.text, separator) : !/\d/.test(fields[1] ?? '');
}

export function looksSwapped([puzzle = '', clue = '']: string[]): boolean {
  return parseWholeNumber(puzzle) !== undefined && parseWholeNumber(clue) === undefined;
}

function clueProblem(clue: string, clues: ClueTable, title: string): Problem {
  const code = parseClueCode(clue);
  if (code) {
    const explain = (): string => `clue ${code} is not in the clue table; add it there, or use ${listClues(clues)}`;
    return new LazyProblem('undefined-clue', explain);
  }
  return new LazyProblem('bad-clue', () => {
    const meant = findClue(clues, clue);
    return `${quote(clue)} is not a clue code; ${meant ? `try ${meant}` : `use a whole number from 1 to 5${title}`}`;
  });
}
