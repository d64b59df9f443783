import { requireClue } from '../core/clues.ts';
import { Refused } from '../core/errors.ts';
import { type Puzzle, parsePuzzle } from '../core/rules.ts';
import { quote } from '../core/wording.ts';
import { appendRows } from './csv/write-rows.ts';
import { edit } from './files/change.ts';
import { transact } from './files/transaction.ts';
import { type PuzzleSet, pathsOf } from './set/data-folder.ts';
import { loadSet } from './set/load.ts';
import { nameOf, recordCells } from './set/puzzle-file.ts';

export interface Added {
  number: number;
  puzzle: Puzzle;
  clue: string;
}

export async function addPuzzle(set: PuzzleSet, text: string, typedClue: string): Promise<Added> {
  const { value: puzzle, faults } = parsePuzzle(text);
  if (faults) throw new Refused(faults.map(({ message, code }) => `${message} [${code}]`).join(', and '));
  return transact(pathsOf(set), async () => {
    const { file, clues, records } = await loadSet(set);
    const clueCode = requireClue(clues, typedClue);
    const twin = records.findIndex((record) => record?.puzzle === puzzle);
    if (twin >= 0) {
      throw new Refused(`${quote(puzzle)} is already puzzle ${twin + 1} of ${nameOf(file)} [duplicate]`);
    }
    return {
      changes: [edit(file, appendRows(file.text, [recordCells({ puzzle, clueCode })]))],
      report: { number: records.length + 1, puzzle, clue: clues.get(clueCode) as string },
    };
  });
}
