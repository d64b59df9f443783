import { STANDARD_CLUES } from '../core/clues.ts';
import { Refused } from '../core/errors.ts';
import { lastAfterRemoving } from '../core/rotation.ts';
import { normalise, type PuzzleRecord } from '../core/rules.ts';
import { quote } from '../core/wording.ts';
import { dialectOf } from './csv/dialect.ts';
import { keepSeparator } from './csv/write-rows.ts';
import { edit } from './files/change.ts';
import type { Line } from './files/lines.ts';
import { transact } from './files/transaction.ts';
import { type PuzzleSet, pathsOf } from './set/data-folder.ts';
import { readLast, saveLast } from './set/last-file.ts';
import { eachEntry, nameOf, readPuzzleFile } from './set/puzzle-file.ts';

export interface Removed {
  number: number;
  line: Line;
  record: PuzzleRecord | undefined;
}

/** Removes every record that has one of the texts or numbers, or none if one of them matches nothing. */
export function removePuzzles(set: PuzzleSet, texts: string[], numbers: number[]): Promise<Removed[]> {
  const wanted = new Set<string | number>([...texts.map(normalise), ...numbers]);
  return transact(pathsOf(set), async () => {
    const file = await readPuzzleFile(set);
    const missing = new Set(wanted);
    const removed: Removed[] = [];
    let goodRemain = false;
    await eachEntry(file, STANDARD_CLUES, ({ number, row, record }) => {
      // A bad record answers to its first field and to its whole line, which is all that an unparsed one has.
      const names = record
        ? [number, record.puzzle]
        : [number, normalise(row.fields[0] ?? ''), normalise(row.line.text)];
      for (const name of names) missing.delete(name);
      if (names.some((name) => wanted.has(name))) removed.push({ number, line: row.line, record });
      else if (record) goodRemain = true;
    });
    if (missing.size > 0) {
      const names = [...missing].map((name) => (typeof name === 'number' ? `number ${name}` : quote(name)));
      throw new Refused(
        `${nameOf(file)} has no puzzle ${names.join(' or ')}, so nothing was removed; see hangman list`,
      );
    }

    const rest = without(file.text, removed);
    const changes = [edit(file, goodRemain ? keepSeparator(rest, dialectOf(file.text)) : rest)];
    const played = await readLast(set.last, set.reading);
    const last = lastAfterRemoving(
      removed.map(({ number }) => number),
      played.last,
    );
    if (last !== played.last) changes.push(saveLast(played.file, last));
    return { changes, report: removed };
  });
}

function without(text: string, removed: Removed[]): string {
  const starts = [0, ...removed.map(({ line }) => line.end)];
  return starts.map((start, index) => text.slice(start, removed[index]?.line.start)).join('');
}
