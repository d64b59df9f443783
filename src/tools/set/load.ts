import type { ClueTable } from '../../core/clues.ts';
import type { ClueCode, PuzzleRecord } from '../../core/rules.ts';
import { count } from '../../core/text/wording.ts';
import { keepBothSides } from '../files/merge-conflicts.ts';
import type { TextFile } from '../files/text-file.ts';
import { readClues } from './clue-file.ts';
import type { PuzzleSet } from './data-folder.ts';
import type { Records } from './last-file.ts';
import { formatWarning } from './problem.ts';
import { readPuzzleFile, scanEntries } from './puzzle-file.ts';
import { goodClueCode } from './record-problems.ts';
import { standardRecord } from './standard-lines.ts';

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
  const { clues, problems: clueProblems } = await readClues(set);
  const warnings = clueProblems.slice(0, WARNINGS_SHOWN).map(formatWarning);
  const records: (PuzzleRecord | undefined)[] = [];
  let bad = 0;
  const skipped = new Map<ClueCode | undefined, number>();
  const { text, conflicts } = keepBothSides(file.text);
  if (conflicts.length > 0) {
    skipped.set(undefined, 0);
    warnings.push(
      `${file.path}:${conflicts[0]}: both sides of a merge conflict are used; see hangman validate [merge-conflict]`,
    );
  }
  await scanEntries({ ...file, text }, clues, {
    standard: (from, to) => records.push(standardRecord(text, from, to)),
    other({ row, record, problems }) {
      records.push(record);
      if (record) return;
      const clueCode = goodClueCode(row, clues);
      if (!skipped.has(clueCode)) skipped.set(clueCode, records.length);
      if (++bad > WARNINGS_SHOWN) return;
      const codes = problems().map(({ code }) => `[${code}]`);
      const where = `${file.path}:${row.line.number}`;
      warnings.push(`${where}: bad record passed over; hangman validate says how to correct it ${codes.join(' ')}`);
    },
  });
  if (bad > WARNINGS_SHOWN)
    warnings.push(`${file.path}: ${count(bad - WARNINGS_SHOWN, 'more bad record')} passed over`);
  return { file, clues, records, skipped, warnings };
}
