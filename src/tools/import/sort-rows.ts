import { type ClueTable, clueKey } from '../../core/clues.ts';
import type { Records } from '../../core/rotation.ts';
import { type ClueCode, type Fault, type Puzzle, type PuzzleRecord, parsePuzzle } from '../../core/rules.ts';
import { simplify } from '../../core/simplify.ts';
import { quote } from '../../core/wording.ts';
import type { TextFile } from '../files/text-file.ts';
import { categoryMapper } from './categories.ts';
import { addTo, emptyGroup, type Group, groupIn } from './groups.ts';
import type { ImportOptions } from './options.ts';
import { eachSourceRow, type Shape, type SourceRow } from './source-rows.ts';

const MANY_VALUES = 1000;

/** What became of the source's rows. Each is accepted, a duplicate, or refused. */
export interface Sorted {
  rows: number;
  accepted: PuzzleRecord[];
  byClue: Map<ClueCode, Group<Puzzle>>;
  simplified: Group<{ from: string; to: Puzzle }>;
  duplicates: Group<Puzzle>;
  refusedRows: number;
  /** A row with several faults is counted under each. */
  refused: Map<Fault['code'], Group<{ line: number; message: string }>>;
  unmapped: Map<string, Group<SourceRow>>;
  /** Rows with a puzzle that `--simplify` would make legal. */
  simplifiable: number;
  /** The puzzle column's different values, up to a point: few of them suggest that it holds categories. */
  variety: Set<string>;
}

export async function sortRows(
  source: TextFile,
  existing: { clues: ClueTable; records: Records },
  options: ImportOptions,
): Promise<Sorted & Shape> {
  const clueFor = categoryMapper(existing.clues, options);
  const seen = new Set<Puzzle>();
  for (const record of existing.records) if (record) seen.add(record.puzzle);
  const sorted = nothingSorted();

  const shape = await eachSourceRow(source, options, (row) => {
    sorted.rows++;
    if (sorted.variety.size < MANY_VALUES) sorted.variety.add(row.puzzle);
    const asWritten = parsePuzzle(row.puzzle).value;
    const respelt = asWritten ?? simplify(row.puzzle);
    const simpler = asWritten ?? parsePuzzle(respelt).value;
    const puzzle = options.simplify ? simpler : asWritten;
    const clueCode = clueFor(row.category);
    if (row.fault || !puzzle || !clueCode) {
      if (simpler && !puzzle && !row.fault) sorted.simplifiable++;
      refuse(
        sorted,
        row,
        puzzle || row.fault ? [] : (parsePuzzle(options.simplify ? respelt : row.puzzle).faults ?? []),
        clueCode,
      );
    } else if (seen.has(puzzle)) {
      addTo(sorted.duplicates, puzzle);
    } else {
      seen.add(puzzle);
      sorted.accepted.push({ puzzle, clueCode });
      addTo(groupIn(sorted.byClue, clueCode), puzzle);
      if (!asWritten) addTo(sorted.simplified, { from: row.puzzle, to: puzzle });
    }
  });
  return { ...sorted, ...shape };
}

function refuse(sorted: Sorted, row: SourceRow, ofPuzzle: Fault[], clueCode: ClueCode | undefined): void {
  sorted.refusedRows++;
  const faults = row.fault ? [row.fault] : ofPuzzle;
  if (!row.fault && !clueCode) {
    if (row.category) addTo(groupIn(sorted.unmapped, clueKey(row.category)), row);
    else faults.push({ code: 'missing-clue', message: `${quote(row.puzzle)} has no category; fill it in` });
  }
  for (const { code, message } of faults) addTo(groupIn(sorted.refused, code), { line: row.line, message });
}

function nothingSorted(): Sorted {
  return {
    rows: 0,
    accepted: [],
    byClue: new Map(),
    simplified: emptyGroup(),
    duplicates: emptyGroup(),
    refusedRows: 0,
    refused: new Map(),
    unmapped: new Map(),
    simplifiable: 0,
    variety: new Set(),
  };
}
