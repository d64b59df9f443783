import type { ClueTable } from '../../core/clues.ts';
import type { ClueCode, PuzzleRecord } from '../../core/rules.ts';
import { count } from '../../core/text/wording.ts';
import type { TextFile } from '../files/text-file.ts';
import { parseClues } from './clue-file.ts';
import { type PuzzleSet, readSetFile } from './data-folder.ts';
import type { Records } from './last-file.ts';
import { conflictProblems, formatWarning } from './problem.ts';
import { eachEntry, readPuzzleFile } from './puzzle-file.ts';
import { goodParts } from './record-problems.ts';

const WARNINGS_SHOWN = 3;

export interface LoadedSet {
  file: TextFile;
  clues: ClueTable;
  records: Records;
  /** Holds the number of the first bad record with each clue code. The key is undefined if the clue is not known. */
  skipped: Map<ClueCode | undefined, number>;
  /** A warning gives the file, line and code, but never a record's text, which may be an answer. */
  warnings: string[];
}

export async function loadSet(set: PuzzleSet): Promise<LoadedSet> {
  const file = await readPuzzleFile(set);
  const clueFile = await readSetFile(set, 'clues');
  const { clues, problems: clueProblems } = await parseClues(clueFile);
  const conflicts = [file, clueFile].flatMap(conflictProblems);
  const warnings = [...conflicts, ...clueProblems].slice(0, WARNINGS_SHOWN).map(formatWarning);
  const records: (PuzzleRecord | undefined)[] = [];
  let bad = 0;
  const skipped = new Map<ClueCode | undefined, number>();
  if (conflicts.length > 0) skipped.set(undefined, 0);
  await eachEntry(file, clues, (entry) => {
    records.push(entry.record);
    if (!entry.problems) return;
    const { clueCode } = goodParts(entry.row, clues);
    if (!skipped.has(clueCode)) skipped.set(clueCode, entry.number);
    if (++bad > WARNINGS_SHOWN) return;
    const codes = entry.problems().map(({ code }) => `[${code}]`);
    const where = `${file.path}:${entry.line}`;
    warnings.push(`${where}: bad record passed over; hangman validate says how to correct it ${codes.join(' ')}`);
  });
  if (bad > WARNINGS_SHOWN)
    warnings.push(`${file.path}: ${count(bad - WARNINGS_SHOWN, 'more bad record')} passed over`);
  return { file, clues, records, skipped, warnings };
}
