import { requireClue } from '../../core/clues.ts';
import { Refused } from '../../core/errors.ts';
import { type Puzzle, parsePuzzle } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { appendRows } from '../csv/dialect.ts';
import type { TextFile } from '../files/text-file.ts';
import { edit, runTransaction } from '../files/transaction.ts';
import { type PuzzleSet, pathsOf } from './data-folder.ts';
import { loadSet } from './load.ts';
import { nameOf, recordCells } from './puzzle-file.ts';

export interface Added {
  number: number;
  puzzle: Puzzle;
  clue: string;
}

export async function addPuzzle(set: PuzzleSet, text: string, typedClue: string): Promise<Added> {
  const puzzle = requirePuzzle(text);
  return runTransaction(pathsOf(set), async () => {
    const { file, clues, records } = await loadSet(set);
    const clueCode = requireClue(clues, typedClue);
    const existing = records.findIndex((record) => record?.puzzle === puzzle);
    if (existing >= 0) throw duplicateRefusal(puzzle, existing + 1, file);
    return {
      changes: [edit(file, appendRows(file.text, [recordCells({ puzzle, clueCode })]))],
      report: { number: records.length + 1, puzzle, clue: clues.get(clueCode) as string },
    };
  });
}

export function requirePuzzle(text: string): Puzzle {
  const { value, problems } = parsePuzzle(text);
  if (problems) throw new Refused(problems.map(({ message, code }) => `${message} [${code}]`).join(', and '));
  return value;
}

export function duplicateRefusal(puzzle: Puzzle, existing: number, file: TextFile): Refused {
  return new Refused(`${quote(puzzle)} is already puzzle ${existing} of ${nameOf(file)} [duplicate]`);
}
