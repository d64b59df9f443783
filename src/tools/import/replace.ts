// import --replace: the source becomes the whole set.
import { CannotRun, Refused } from '../../core/errors.ts';
import { asPuzzle, nearestPuzzle, type Puzzle } from '../../core/rules.ts';
import { count, quote } from '../../core/text/wording.ts';
import { dialectOf, formatRows, keepSeparator } from '../csv/dialect.ts';
import { type Change, edit } from '../files/transaction.ts';
import { addTo, emptyGroup, type Group } from '../lists/groups.ts';
import { namesPuzzlesInAnyLanguage } from '../lists/headings.ts';
import type { Layout } from '../lists/read.ts';
import type { LabelledRow } from '../lists/word-list.ts';
import type { PuzzleSet } from '../set/data-folder.ts';
import { numberAfter, type Records, readLast, saveLast } from '../set/last-file.ts';
import type { LoadedSet } from '../set/load.ts';
import { recordCells } from '../set/puzzle-file.ts';

import type { Outcomes } from './outcomes.ts';

const RECORDS_PER_BATCH = 4096;

export interface Differences {
  added: Group<Puzzle>;
  removed: Group<Puzzle>;
  reclued: Group<Puzzle>;
}

/** `list` leaves bad records out, so saving a set and bringing it back would lose them without a word. */
export function refuseBadRecords({ file, records }: LoadedSet): void {
  const bad = records.filter((record) => !record).length;
  if (bad === 0) return;
  throw new CannotRun(
    `${file.path} has ${count(bad, 'bad record')}, which --replace would lose; hangman validate says how to mend them`,
  );
}

/** The puzzle that a row with a label would be, if the label were wrong. */
export function puzzleInRow({ label, cells, text }: LabelledRow, { columns, arrangement }: Layout): Puzzle | undefined {
  if ((label !== 'title' && label !== 'heading') || text.startsWith('#'))
    return cells.length > 0 ? asPuzzle(text.trim()) : undefined;
  const cell = cells[columns?.puzzle ?? 0] || (cells.find(Boolean) ?? '');
  const isPlainlyHeading = label === 'heading' && (arrangement === 'by-column' || namesPuzzlesInAnyLanguage(cell));
  return isPlainlyHeading ? undefined : nearestPuzzle(cell);
}

/** A puzzle must not be removed from the set because its row in the source was taken for something else. */
export function refuseUnreadPuzzles(
  path: string,
  unread: Map<Puzzle, LabelledRow>,
  before: Records,
  { numbers }: Outcomes,
): void {
  const lost = before.find((record) => record && unread.has(record.puzzle) && !numbers.has(record.puzzle))?.puzzle;
  const row = lost && unread.get(lost);
  if (!row) return;
  throw new Refused(
    `${path}:${row.place}: line ${row.place}, ${quote(row.text)}, is not read as a puzzle, so --replace would remove ${lost}. ` +
      'Nothing was written. To keep the puzzle, write its row like the others; to remove it, delete the row',
  );
}

/** Writes only these records, and moves LastPuzz.dat along with the puzzle that was to play next. */
export async function planReplacement(
  set: PuzzleSet,
  { file, records }: LoadedSet,
  outcomes: Outcomes,
): Promise<{ changes: Change[]; differences: Differences }> {
  const after = outcomes.accepted;
  const { differences, newNumbers } = compareRecords(records, outcomes);
  const isSame =
    after.length === records.length &&
    differences.reclued.total === 0 &&
    newNumbers.every((number, index) => number === index + 1);
  if (isSame) return { changes: [], differences };

  const dialect = dialectOf(file.text);
  // The text is made in batches, because the CSV library needs many times its size for a million records.
  const batches: Buffer[] = [];
  for (let from = 0; from < after.length; from += RECORDS_PER_BATCH)
    batches.push(Buffer.from(formatRows(after.slice(from, from + RECORDS_PER_BATCH).map(recordCells), dialect)));
  const changes = [edit(file, keepSeparator(Buffer.concat(batches).toString(), dialect))];

  const played = await readLast(set.last, set.reading);
  // If the puzzle that was to play next is gone, the first one after it that is left takes its place.
  const survivors = records.map((record, index) => (newNumbers[index] ? record : undefined));
  const next = newNumbers[(numberAfter(survivors, played.last) ?? 0) - 1] ?? 1;
  if (numberAfter(after, played.last) !== next || played.last > after.length)
    changes.push(saveLast(played.file, next - 1));
  return { changes, differences };
}

/** `newNumbers` has the number that each old record's puzzle will have, or 0 if it is removed. */
function compareRecords(
  before: Records,
  { accepted: after, numbers }: Outcomes,
): { differences: Differences; newNumbers: Uint32Array } {
  const differences: Differences = { added: emptyGroup(), removed: emptyGroup(), reclued: emptyGroup() };
  const newNumbers = new Uint32Array(before.length);
  const matched = new Uint8Array(after.length + 1);
  for (const [index, record] of before.entries()) {
    if (!record) continue;
    const number = numbers.get(record.puzzle) ?? 0;
    if (number === 0 || matched[number]) addTo(differences.removed, record.puzzle);
    else if (after[number - 1]?.clueCode !== record.clueCode) addTo(differences.reclued, record.puzzle);
    newNumbers[index] = number;
    matched[number] = 1;
  }
  for (const [index, { puzzle }] of after.entries()) if (!matched[index + 1]) addTo(differences.added, puzzle);
  return { differences, newNumbers };
}
