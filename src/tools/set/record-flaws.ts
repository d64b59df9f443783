import { type ClueTable, findClue, listClues } from '../../core/clues.ts';
import {
  asPuzzle,
  type Flaw,
  type PuzzleRecord,
  parseClueCode,
  parseWholeNumber,
  puzzleFlaws,
} from '../../core/rules.ts';
import { quote } from '../../core/wording.ts';
import { namesBothColumns } from '../csv/headings.ts';
import { otherSeparator, type Row, usedWidth } from '../csv/rows.ts';

interface Surroundings {
  clues: ClueTable;
  separator: string;
  mayBeTitle: boolean;
}

/** Why a row is no record. Where one cause explains the whole row, only that cause is given. */
export function recordFlaws({ line, fields, fault }: Row, { clues, separator, mayBeTitle }: Surroundings): Flaw[] {
  if (fault) return [flaw(fault.code, () => fault.message)];
  const [puzzle = '', clue = ''] = fields;
  const width = usedWidth(fields);
  const title = mayBeTitle ? '; this line may be a title' : '';
  const ofRow = (code: Flaw['code'], says: () => string): Flaw => flaw(code, () => `${quote(line.text)} ${says()}`);

  if (width > 2) {
    const advice = 'keep only the puzzle and its clue code, or bring the file in with hangman import';
    const extra = ofRow('extra-field', () => `has ${width} fields; ${advice}${title}`);
    return parseClueCode(clue) ? [...puzzleFlaws(puzzle), extra] : [extra];
  }
  if (width === 1) {
    const cause = otherSeparator(line.text, separator);
    if (cause || mayBeTitle) return [ofRow('missing-clue', () => `has no clue code; ${cause ?? 'it may be a title'}`)];
    return [...puzzleFlaws(puzzle), ofRow('missing-clue', () => `has no clue code; add one of ${listClues(clues)}`)];
  }
  if (namesBothColumns(fields))
    return [ofRow('bad-clue', () => 'looks like a heading, which only the first row can be')];
  if (looksSwapped(fields)) {
    return [
      flaw('bad-clue', () => `the columns look swapped; put the puzzle ${quote(clue)} first, then its clue code`),
    ];
  }
  return [...puzzleFlaws(puzzle), ...clueFlaws(clue, clues, title)];
}

/** The parts of a row that are good as they stand. In a row of more than two fields, either may be a fragment. */
export function goodParts({ fields, fault }: Row, clues: ClueTable): Partial<PuzzleRecord> {
  if (fault || usedWidth(fields) > 2) return {};
  const clueCode = parseClueCode(fields[1] ?? '');
  return { puzzle: asPuzzle(fields[0] ?? ''), clueCode: clueCode && clues.has(clueCode) ? clueCode : undefined };
}

/** Asked only of a file's first row. */
export function looksLikeTitle({ line, fields, fault }: Row, separator: string): boolean {
  if (fault || (looksSwapped(fields) && usedWidth(fields) === 2)) return false;
  return usedWidth(fields) === 1 ? !otherSeparator(line.text, separator) : !/\d/.test(fields[1] ?? '');
}

export function looksSwapped([puzzle = '', clue = '']: string[]): boolean {
  return parseWholeNumber(puzzle) !== undefined && parseWholeNumber(clue) === undefined;
}

function clueFlaws(clue: string, clues: ClueTable, title: string): Flaw[] {
  const code = parseClueCode(clue);
  if (code && clues.has(code)) return [];
  if (code) {
    return [
      flaw('undefined-clue', () => `clue ${code} is not in the clue table; add it there, or use ${listClues(clues)}`),
    ];
  }
  const explain = (): string => {
    const meant = findClue(clues, clue);
    return `${quote(clue)} is not a clue code; ${meant ? `try ${meant}` : `use a whole number from 1 to 5${title}`}`;
  };
  return [flaw('bad-clue', explain)];
}

function flaw(code: Flaw['code'], explain: () => string): Flaw {
  return { code, explain };
}
