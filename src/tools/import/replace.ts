// import --replace: the source becomes the whole set.
import { CannotRun, Refused } from '../../core/errors.ts';
import { LONGEST_LINE, nearestPuzzle, type Puzzle, type PuzzleRecord } from '../../core/rules.ts';
import { count, quote } from '../../core/text/wording.ts';
import { dialectOf, formatRows, keepSeparator } from '../csv/dialect.ts';
import { refuseMergeConflict } from '../files/merge-conflicts.ts';
import type { Change } from '../files/replace-files.ts';
import type { TextFile } from '../files/text-file.ts';
import { edit } from '../files/transaction.ts';
import { addTo, emptyGroup, type Group } from '../lists/groups.ts';
import { planBackup } from '../set/backup.ts';
import { type PuzzleSet, requireFolder } from '../set/data-folder.ts';
import { numberAfter, readLast, saveLast } from '../set/last-file.ts';
import { eachEntry, recordCells } from '../set/puzzle-file.ts';
import type { Imported } from './import.ts';

const RECORDS_PER_BATCH = 256;

export interface Differences {
  added: Group<Puzzle>;
  removed: Group<Puzzle>;
  reclued: Group<Puzzle>;
  /** For each record of the old set, the number that its puzzle will have, or 0 if it is removed. */
  newNumbers: number[];
}

/** The headings that `list --format csv` writes. */
const LISTED_HEADING = /^number,puzzle,(clue|category,hint)(,|$)/;

/** Finds the puzzles that stand in the source without being entries. Each has the start of a message that says where. */
function findUnreadPuzzles({ list: { path, layout, unreadParts = [] }, passedOver }: Imported): Map<Puzzle, string> {
  const unread = new Map<Puzzle, string>();
  const add = (texts: (string | undefined)[], where: string): void => {
    for (const text of texts) {
      const puzzle = text && text.length <= LONGEST_LINE && nearestPuzzle(text);
      if (puzzle) unread.set(puzzle, where);
    }
  };
  for (const { name, texts } of unreadParts)
    add(texts, `${path}: ${name} is not read; copy its puzzles into the list, or delete it`);
  for (const { place, label, cells, text, category } of [...passedOver.values()].flatMap(({ sample }) => sample)) {
    if (label === 'comment' || (label === 'heading' && LISTED_HEADING.test(cells.join(',')))) continue;
    // The other cells of a heading, such as CLUE, were never in the column of the puzzles.
    const own = label === 'heading' && layout.columns ? [cells[layout.columns.puzzle]] : cells;
    const texts = [text.replace(/^[\s#>*-]+/, ''), ...own, label === 'category' ? category : undefined];
    const advice = label === 'hidden' ? 'hidden; unhide it' : 'not read as a puzzle; write it like the other rows,';
    add(texts, `${path}:${place}: the row ${quote(text)} is ${advice} or delete it`);
  }
  return unread;
}

/** Reads the old records one at a time, so that two sets of a million never stand in memory together. */
export async function compareWithSet(file: TextFile, imported: Imported): Promise<Differences> {
  refuseMergeConflict(file);
  const { clues, accepted, numbers } = imported;
  const unread = findUnreadPuzzles(imported);
  const found: Differences = { added: emptyGroup(), removed: emptyGroup(), reclued: emptyGroup(), newNumbers: [] };
  const isMatched = new Uint8Array(accepted.length + 1);
  let bad = 0;
  await eachEntry(file, clues, ({ record }) => {
    bad += record ? 0 : 1;
    if (!record) return;
    const { puzzle, clueCode } = record;
    const number = numbers.get(puzzle) ?? 0;
    const where = number === 0 && unread.get(puzzle);
    if (where) throw new Refused(`${where}. It holds ${puzzle}, which --replace would remove, so nothing was written`);
    if (number === 0 || isMatched[number]) addTo(found.removed, puzzle);
    else if (accepted[number - 1]?.clueCode !== clueCode) addTo(found.reclued, puzzle);
    found.newNumbers.push(number);
    isMatched[number] = 1;
  });
  // `list` leaves bad records out, so saving a set and bringing it back would lose them without a word.
  if (bad > 0)
    throw new CannotRun(
      `${file.path} has ${count(bad, 'bad record')}, which --replace would lose; hangman validate says how to correct them`,
    );
  for (const [index, { puzzle }] of accepted.entries()) if (!isMatched[index + 1]) addTo(found.added, puzzle);
  return found;
}

/** Writes only these records, and moves LastPuzz.dat along with the puzzle that was to play next. */
export async function planReplacement(
  set: PuzzleSet,
  file: TextFile,
  records: PuzzleRecord[],
  { reclued, newNumbers }: Differences,
): Promise<Change[]> {
  const isSameOrder = records.length === newNumbers.length && newNumbers.every((number, index) => number === index + 1);
  if (isSameOrder && reclued.total === 0) return [];

  const dialect = dialectOf(file.text);
  // The text is made in batches, because the CSV library would need many times its size to make it at once.
  const batches: string[] = [];
  for (let from = 0; from < records.length; from += RECORDS_PER_BATCH)
    batches.push(formatRows(records.slice(from, from + RECORDS_PER_BATCH).map(recordCells), dialect));
  // The backup comes first, so that it is there even if the process is killed between two files.
  const changes = await planBackup(file);
  changes.push(edit(file, keepSeparator(batches.join(''), dialect)));

  const played = await readLast(requireFolder(set).last, set.reading);
  // If the puzzle that was to play next is gone, the first one after it that is left takes its place.
  const survivors = newNumbers.map((number) => records[number - 1]);
  const next = newNumbers[(numberAfter(survivors, played.last) ?? 0) - 1] ?? 1;
  if (numberAfter(records, played.last) !== next || played.last > records.length)
    changes.push(saveLast(played.file, next - 1));
  return changes;
}
