// Adds one record to a set, or changes one.
import { type ClueTable, requireClue } from '../../core/clues.ts';
import { Refused } from '../../core/errors.ts';
import { normalise, type Puzzle, parsePuzzle } from '../../core/rules.ts';
import { count, quote } from '../../core/text/wording.ts';
import { appendRows, dialectOf, formatRows, keepSeparator } from '../csv/dialect.ts';
import type { TextFile } from '../files/text-file.ts';
import { edit, runTransaction } from '../files/transaction.ts';
import { type PuzzleSet, pathsOf } from './data-folder.ts';
import { loadSet } from './load.ts';
import { type Entry, eachEntry, nameOf, namesOf, noSuchPuzzle, readToChange, recordCells } from './puzzle-file.ts';
import { goodParts } from './record-problems.ts';
import { refuseWordList } from './word-list.ts';

interface Written {
  number: number;
  puzzle: Puzzle;
  clue: string;
}

export async function addPuzzle(set: PuzzleSet, text: string, typedClue: string): Promise<Written> {
  const puzzle = requirePuzzle(text);
  return runTransaction(pathsOf(set), async () => {
    const { file, clues, records } = await loadSet(set);
    await refuseWordList(file);
    const clueCode = requireClue(clues, typedClue);
    const existing = records.findIndex((record) => record?.puzzle === puzzle);
    if (existing >= 0) throw duplicateRefusal(puzzle, existing + 1, file);
    return {
      changes: [edit(file, appendRows(file.text, [recordCells({ puzzle, clueCode })]))],
      report: { number: records.length + 1, puzzle, clue: clues.get(clueCode) as string },
    };
  });
}

/**
 * Gives a record another text, another clue or both. A part that is not given is kept, and must be good.
 * There is no `oldLine` if the record is as asked already.
 */
export async function editPuzzle(
  set: PuzzleSet,
  name: number | string,
  typed: { text?: string; clue?: string },
): Promise<Written & { oldLine?: string }> {
  const wanted = typed.text === undefined ? undefined : requirePuzzle(typed.text);
  return runTransaction(pathsOf(set), async () => {
    const { file, clues } = await readToChange(set);
    await refuseWordList(file);
    const { entry, puzzles } = await findRecord(file, clues, name);
    const { number, row, record: old } = entry;
    const kept = goodParts(row, clues);
    const puzzle = wanted ?? kept.puzzle;
    const clueCode = typed.clue === undefined ? kept.clueCode : requireClue(clues, typed.clue);
    if (!puzzle || !clueCode) {
      const [part, option] = puzzle ? ['clue', '--clue'] : ['puzzle', '--text'];
      throw new Refused(`record ${number}, ${quote(row.line.text)}, has no good ${part} to keep; give ${option} too`);
    }
    const report = { number, puzzle, clue: clues.get(clueCode) as string };
    if (puzzle === old?.puzzle && clueCode === old.clueCode) return { changes: [], report };
    const existing = puzzle === old?.puzzle ? -1 : puzzles.indexOf(puzzle);
    if (existing >= 0) throw duplicateRefusal(puzzle, existing + 1, file);

    const dialect = dialectOf(file.text);
    const { start, text: oldLine } = row.line;
    const newLine = formatRows([recordCells({ puzzle, clueCode })], dialect).trimEnd();
    const text = file.text.slice(0, start) + newLine + file.text.slice(start + oldLine.length);
    return { changes: [edit(file, keepSeparator(text, dialect))], report: { ...report, oldLine } };
  });
}

/** Finds the one record with this number or text. It also returns the puzzle of each good record, by its place. */
async function findRecord(
  file: TextFile,
  clues: ClueTable,
  name: number | string,
): Promise<{ entry: Entry; puzzles: (Puzzle | undefined)[] }> {
  const wanted = typeof name === 'number' ? name : normalise(name);
  const puzzles: (Puzzle | undefined)[] = [];
  const found: Entry[] = [];
  await eachEntry(file, clues, (entry) => {
    puzzles.push(entry.record?.puzzle);
    if (found.length < 2 && namesOf(entry).includes(wanted)) found.push(entry);
  });
  const [entry, other] = found;
  if (entry && other)
    throw new Refused(`${quote(String(wanted))} is both record ${entry.number} and ${other.number}; give its number`);
  if (entry) return { entry, puzzles };
  if (typeof name === 'string') throw new Refused(noSuchPuzzle(file, name, puzzles));
  throw new Refused(`there is no puzzle ${name}: ${nameOf(file)} has ${count(puzzles.length, 'record')}`);
}

function requirePuzzle(text: string): Puzzle {
  const { value, problems } = parsePuzzle(text);
  if (problems) throw new Refused(problems.map(({ message, code }) => `${message} [${code}]`).join(', and '));
  return value;
}

function duplicateRefusal(puzzle: Puzzle, existing: number, file: TextFile): Refused {
  return new Refused(`${quote(puzzle)} is already puzzle ${existing} of ${nameOf(file)} [duplicate]`);
}
