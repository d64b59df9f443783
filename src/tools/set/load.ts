import type { ClueTable } from '../../core/clues.ts';
import type { PuzzleRecord } from '../../core/rules.ts';
import { count } from '../../core/text/wording.ts';
import type { TextFile } from '../files/text-file.ts';
import { readClues } from './clue-file.ts';
import type { PuzzleSet } from './data-folder.ts';
import type { Records } from './last-file.ts';
import { formatWarning } from './problem.ts';
import { readPuzzleFile, scanEntries } from './puzzle-file.ts';
import { standardRecord } from './standard-lines.ts';

const WARNINGS_SHOWN = 3;

export interface LoadedSet {
  file: TextFile;
  clues: ClueTable;
  records: Records;
  /** A warning gives the file, line and code, but never a record's text, which may be an answer. */
  warnings: string[];
}

export async function loadSet(set: PuzzleSet): Promise<LoadedSet> {
  const file = await readPuzzleFile(set);
  const { clues, problems: clueProblems } = await readClues(set);
  const warnings = clueProblems.slice(0, WARNINGS_SHOWN).map(formatWarning);
  const records: (PuzzleRecord | undefined)[] = [];
  let bad = 0;
  await scanEntries(file, clues, {
    standard: (from, to) => records.push(standardRecord(file.text, from, to)),
    other({ row, record, problems }) {
      records.push(record);
      if (record || ++bad > WARNINGS_SHOWN) return;
      const codes = problems().map(({ code }) => `[${code}]`);
      const where = `${file.path}:${row.line.number}`;
      warnings.push(`${where}: bad record passed over; hangman validate says how to correct it ${codes.join(' ')}`);
    },
  });
  if (bad > WARNINGS_SHOWN)
    warnings.push(`${file.path}: ${count(bad - WARNINGS_SHOWN, 'more bad record')} passed over`);
  return { file, clues, records, warnings };
}
