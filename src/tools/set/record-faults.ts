import { type ClueTable, findClue, listClues } from '../../core/clues.ts';
import { type Fault, parseClueCode, parsePuzzle, parseWholeNumber } from '../../core/rules.ts';
import { quote } from '../../core/wording.ts';
import { namesBothColumns } from '../csv/headings.ts';
import { otherSeparator, type Row, usedWidth } from '../csv/rows.ts';

interface Surroundings {
  clues: ClueTable;
  separator: string;
  first: boolean;
}

/** Why a row is no record. Where one cause explains the whole row, only that cause is given. */
export function recordFaults({ line, fields, fault }: Row, { clues, separator, first }: Surroundings): Fault[] {
  if (fault) return [fault];
  const [puzzle = '', clue = ''] = fields;
  const ofPuzzle = parsePuzzle(puzzle).faults ?? [];
  const row = quote(line.text);
  const width = usedWidth(fields);
  const title = first && !/\d/.test(clue) ? '; if this line is a title, delete it' : '';

  if (width > 2) {
    const message = `${row} has ${width} fields; keep only the puzzle and its clue code, or bring the file in with: hangman import`;
    return [...(parseClueCode(clue) ? ofPuzzle : []), { code: 'extra-field', message: message + title }];
  }
  if (width === 1) {
    const cause = otherSeparator(line.text, separator);
    if (cause) return [{ code: 'missing-clue', message: `${row} has no clue code; ${cause}` }];
    if (first) {
      const message = `${row} has no clue code, so it may be a title; delete the line, or add a code from 1 to 5`;
      return [{ code: 'missing-clue', message }];
    }
    return [...ofPuzzle, { code: 'missing-clue', message: `${row} has no clue code; add one of ${listClues(clues)}` }];
  }
  if (namesBothColumns(fields)) {
    return [
      {
        code: 'bad-clue',
        message: `${row} looks like a heading, which only the first row can be; delete it or the lines above`,
      },
    ];
  }
  if (parseWholeNumber(puzzle) !== undefined && parseWholeNumber(clue) === undefined) {
    return [
      {
        code: 'bad-clue',
        message: `the columns look swapped; put the puzzle ${quote(clue)} first, then its clue code`,
      },
    ];
  }
  return [...ofPuzzle, ...clueFaults(clue, clues, title)];
}

function clueFaults(clue: string, clues: ClueTable, title: string): Fault[] {
  const code = parseClueCode(clue);
  if (code && clues.has(code)) return [];
  if (code)
    return [
      {
        code: 'undefined-clue',
        message: `clue ${code} is not in the clue table; add it there, or use ${listClues(clues)}`,
      },
    ];
  const meant = findClue(clues, clue);
  const advice = meant ? `try ${meant}` : `use a whole number from 1 to 5${title}`;
  return [{ code: 'bad-clue', message: `${quote(clue)} is not a clue code; ${advice}` }];
}
