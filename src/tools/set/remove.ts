import type { ClueTable } from '../../core/clues.ts';
import { Refused } from '../../core/errors.ts';
import { normalise } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { dialectOf, keepSeparator } from '../csv/dialect.ts';
import type { TextFile } from '../files/text-file.ts';
import { edit, runTransaction } from '../files/transaction.ts';
import { type PuzzleSet, pathsOf } from './data-folder.ts';
import { lastAfterRemoving, readLast, saveLast } from './last-file.ts';
import { countRecords, type Entry, eachEntry, nameOf, namesOf, readToChange } from './puzzle-file.ts';

interface Unwanted {
  texts?: string[];
  numbers?: number[];
  duplicates?: boolean;
}

interface Removal {
  removed: Entry[];
  /** Lists the repeats that stay because their clue differs, and the first copy of each, under their new numbers. */
  disputed: Entry[];
}

/** Removes every record that has one of the texts or numbers. If one of them matches nothing, nothing is removed. */
export async function removePuzzles(set: PuzzleSet, unwanted: Unwanted): Promise<Removal> {
  if (unwanted.texts?.some((text) => text.trim() === '')) {
    throw new Refused('a PUZZLE of nothing but spaces names no record; give its text, or --number N');
  }
  return runTransaction(pathsOf(set), async () => {
    const { file, clues } = await readToChange(set);
    const { removed, kept, keepsGood } = await splitEntries(file, clues, unwanted);
    const rest = withoutLines(file.text, removed);
    const after = { ...file, text: keepsGood ? keepSeparator(rest, dialectOf(file.text)) : rest };
    const report = { removed, disputed: unwanted.duplicates ? await findRepeats(after, clues) : [] };
    if (removed.length === 0) return { changes: [], report };

    // Once a title is gone, a heading or a `sep=` line below it is at the top, and stops counting as a record.
    const uncounted = removed[0]?.number === 1 ? Math.max(kept - (await countRecords(after, clues)), 0) : 0;
    const played = await readLast(set.last, set.reading);
    const numbers = removed.map(({ number }) => number);
    const last = Math.max(lastAfterRemoving(numbers, played.last) - uncounted, 0);
    return {
      changes: [edit(file, after.text), ...(last === played.last ? [] : [saveLast(played.file, last)])],
      report,
    };
  });
}

/** Finds the entries to remove, and counts the rest. Refuses if a text or a number matches no record. */
async function splitEntries(file: TextFile, clues: ClueTable, { texts = [], numbers = [], duplicates }: Unwanted) {
  const wanted = new Set<string | number>([...texts.map(normalise), ...numbers]);
  const missing = new Set(wanted);
  const seen = new Set<string>();
  const removed: Entry[] = [];
  let keepsGood = false;
  const total = await eachEntry(file, clues, (entry) => {
    const { record } = entry;
    const matches = namesOf(entry).filter((name) => wanted.has(name));
    for (const name of matches) missing.delete(name);
    if (matches.length > 0 || (duplicates && record && seen.has(record.puzzle + record.clueCode))) {
      removed.push(entry);
    } else if (record) {
      keepsGood = true;
      if (duplicates) seen.add(record.puzzle + record.clueCode);
    }
  });
  if (missing.size === 0) return { removed, kept: total - removed.length, keepsGood };
  const names = [...missing].map((name) => (typeof name === 'number' ? `number ${name}` : quote(name)));
  throw new Refused(`${nameOf(file)} has no puzzle ${names.join(' or ')}, so nothing was removed; see hangman list`);
}

/** Lists every copy of each puzzle that is in the file more than once. */
async function findRepeats(file: TextFile, clues: ClueTable): Promise<Entry[]> {
  const isRepeated = new Map<string, boolean>();
  await eachEntry(file, clues, ({ record }) => record && isRepeated.set(record.puzzle, isRepeated.has(record.puzzle)));
  const repeats: Entry[] = [];
  await eachEntry(file, clues, (entry) => entry.record && isRepeated.get(entry.record.puzzle) && repeats.push(entry));
  return repeats;
}

function withoutLines(text: string, removed: Entry[]): string {
  const starts = [0, ...removed.map(({ row }) => row.line.end)];
  return starts.map((start, index) => text.slice(start, removed[index]?.row.line.start)).join('');
}
