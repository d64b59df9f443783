import { CannotRun } from '../../core/errors.ts';
import type { ClueCode, Puzzle, PuzzleRecord } from '../../core/rules.ts';
import { count } from '../../core/text/wording.ts';
import { dialectOf, formatRows, keepSeparator } from '../csv/dialect.ts';
import { type Change, edit } from '../files/transaction.ts';
import { addTo, emptyGroup, type Group } from '../lists/groups.ts';
import type { PuzzleSet } from '../set/data-folder.ts';
import { numberAfter, type Records, readLast, saveLast } from '../set/last-file.ts';
import type { LoadedSet } from '../set/load.ts';
import { recordCells } from '../set/puzzle-file.ts';

export interface Differences {
  added: Group<Puzzle>;
  removed: Group<Puzzle>;
  reclued: Group<Puzzle>;
}

/** `list` leaves bad records out, so a round trip would lose them unseen. */
export function refuseBadRecords({ file, records }: LoadedSet): void {
  const bad = records.filter((record) => !record).length;
  if (bad === 0) return;
  throw new CannotRun(
    `${file.path} has ${count(bad, 'bad record')}, which --replace would lose; hangman validate says how to mend them`,
  );
}

export function differences(before: Records, after: PuzzleRecord[]): Differences {
  const found: Differences = { added: emptyGroup(), removed: emptyGroup(), reclued: emptyGroup() };
  const unmatched = new Map<Puzzle, ClueCode>(after.map(({ puzzle, clueCode }) => [puzzle, clueCode]));
  for (const { puzzle, clueCode } of before.filter((record) => record !== undefined)) {
    if (!unmatched.has(puzzle)) addTo(found.removed, puzzle);
    else if (unmatched.get(puzzle) !== clueCode) addTo(found.reclued, puzzle);
    unmatched.delete(puzzle);
  }
  for (const puzzle of unmatched.keys()) addTo(found.added, puzzle);
  return found;
}

/** The puzzle file with only these records, and LastPuzz.dat moved along with the puzzle that was to play next. */
export async function replacing(
  set: PuzzleSet,
  { file, records }: LoadedSet,
  after: PuzzleRecord[],
): Promise<Change[]> {
  const same = (record: PuzzleRecord, index: number): boolean =>
    record.puzzle === records[index]?.puzzle && record.clueCode === records[index].clueCode;
  if (after.length === records.length && after.every(same)) return [];
  const dialect = dialectOf(file.text);
  const changes = [edit(file, keepSeparator(formatRows(after.map(recordCells), dialect), dialect))];
  const played = await readLast(set.last, set.reading);
  const next = nextSurvivor(records, after, played.last);
  if (numberAfter(after, played.last) !== next || played.last > after.length)
    changes.push(saveLast(played.file, next - 1));
  return changes;
}

/** The new number of the puzzle that was to play next or, if it is gone, of the first after it that is not. */
function nextSurvivor(before: Records, after: PuzzleRecord[], last: number): number {
  const numbers = new Map(after.map(({ puzzle }, index) => [puzzle, index + 1]));
  const survivors = before.map((record) => (record && numbers.has(record.puzzle) ? record : undefined));
  const survivor = survivors[(numberAfter(survivors, last) ?? 0) - 1];
  return (survivor && numbers.get(survivor.puzzle)) ?? 1;
}
