import { type ClueTable, requireClue } from '../../core/clues.ts';
import { Refused } from '../../core/errors.ts';
import { normalise, type Puzzle, type PuzzleRecord } from '../../core/rules.ts';
import { count, listed, quote } from '../../core/text/wording.ts';
import { dialectOf, formatRows, keepSeparator } from '../csv/dialect.ts';
import type { TextFile } from '../files/text-file.ts';
import { edit, runTransaction } from '../files/transaction.ts';
import { duplicateRefusal, requirePuzzle } from './add.ts';
import { readClues } from './clue-file.ts';
import { type PuzzleSet, pathsOf } from './data-folder.ts';
import {
  eachEntry,
  type NumberedRow,
  nameOf,
  namesOf,
  noSuchPuzzle,
  readPuzzleFileToChange,
  recordCells,
} from './puzzle-file.ts';
import { goodParts } from './record-problems.ts';

interface Edited extends PuzzleRecord {
  number: number;
  clue: string;
  /** This is the old line. It is undefined if the line already held this record, so that nothing was written. */
  before: string | undefined;
}

/** Gives a record another text, another clue or both. A part that is not given is kept, and must be good. */
export async function editPuzzle(
  set: PuzzleSet,
  name: number | string,
  typed: { text?: string; clue?: string },
): Promise<Edited> {
  const wanted = typed.text === undefined ? undefined : requirePuzzle(typed.text);
  return runTransaction<Edited>(pathsOf(set), async () => {
    const file = await readPuzzleFileToChange(set);
    const { clues } = await readClues(set);
    const { entry, puzzles } = await findRecord(file, clues, name);
    const { number, row, record: old } = entry;
    const kept = goodParts(row, clues);
    const puzzle = wanted ?? kept.puzzle;
    const clueCode = typed.clue === undefined ? kept.clueCode : requireClue(clues, typed.clue);
    if (!puzzle || !clueCode) {
      const [part, option] = puzzle ? ['clue', '--clue'] : ['puzzle', '--text'];
      throw new Refused(`record ${number}, ${quote(row.line.text)}, has no good ${part} to keep; give ${option} too`);
    }
    const existing = puzzle === old?.puzzle ? -1 : puzzles.indexOf(puzzle);
    if (existing >= 0) throw duplicateRefusal(puzzle, existing + 1, file);

    const record = { number, puzzle, clueCode, clue: clues.get(clueCode) as string };
    if (puzzle === old?.puzzle && clueCode === old.clueCode)
      return { changes: [], report: { ...record, before: undefined } };
    const dialect = dialectOf(file.text);
    const { start, text: before } = row.line;
    const after = formatRows([recordCells(record)], dialect).trimEnd();
    const text = file.text.slice(0, start) + after + file.text.slice(start + before.length);
    return { changes: [edit(file, keepSeparator(text, dialect))], report: { ...record, before } };
  });
}

/** Finds the one record with this number or text. It also returns the puzzle of each good record, by its place. */
async function findRecord(
  file: TextFile,
  clues: ClueTable,
  name: number | string,
): Promise<{ entry: NumberedRow; puzzles: (Puzzle | undefined)[] }> {
  const wanted = typeof name === 'number' ? name : normalise(name);
  const puzzles: (Puzzle | undefined)[] = [];
  const found: NumberedRow[] = [];
  await eachEntry(file, clues, (entry) => {
    puzzles.push(entry.record?.puzzle);
    if (found.length < 2 && namesOf(entry).includes(wanted)) found.push(entry);
  });
  const [entry, other] = found;
  if (other)
    throw new Refused(
      `${quote(String(wanted))} is both record ${listed(found.map(({ number }) => number))}; give its number`,
    );
  if (entry) return { entry, puzzles };
  if (typeof name === 'string') throw new Refused(noSuchPuzzle(file, name, puzzles));
  throw new Refused(`there is no puzzle ${name}: ${nameOf(file)} has ${count(puzzles.length, 'record')}`);
}
