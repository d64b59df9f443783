import { STANDARD_CLUES } from '../../core/clues.ts';
import { dialectOf, isBlank } from '../csv/dialect.ts';
import { type Cells, formatRows, keepSeparator } from '../csv/write-rows.ts';
import { type Line, linesOf } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';
import { eachClueEntry } from '../set/clue-file.ts';
import { eachEntry, recordCells } from '../set/puzzle-file.ts';

type Kind = 'puzzles' | 'clues';

/** Good rows that follow one another, to be formatted in one call, or one bad line. */
type Run = Cells[] | Line;

/** The text that `--fix` writes: good rows in standard form, bad ones as they were, and nothing else. */
export async function standardForm(file: TextFile, kind: Kind): Promise<string> {
  const runs = await runsOf(file, kind);
  // A bad line would read differently under another separator, so commas wait until the last one is mended.
  const original = dialectOf(file.text);
  const dialect = runs.every(Array.isArray) ? { ...original, separator: ',' } : original;
  const all = [...(await linesToKeepAbove(runs[0], file, kind)), ...runs];
  const text = all.map((run) => (Array.isArray(run) ? formatRows(run, dialect) : run.text + dialect.lineEnding));
  return keepSeparator(text.join(''), dialect);
}

async function runsOf(file: TextFile, kind: Kind): Promise<Run[]> {
  const runs: Run[] = [];
  const take = (line: Line, cells: Cells | undefined): void => {
    const run = runs.at(-1);
    if (cells && Array.isArray(run)) run.push(cells);
    else runs.push(cells ? [cells] : line);
  };
  if (kind === 'clues') await eachClueEntry(file, ({ row, clue }) => take(row.line, clue));
  else await eachEntry(file, STANDARD_CLUES, ({ row, record }) => take(row.line, record && recordCells(record)));
  return runs;
}

/** At the very top, a bad line such as a second heading would stop being a record, so the lines above it stay. */
async function linesToKeepAbove(first: Run | undefined, file: TextFile, kind: Kind): Promise<Line[]> {
  if (!first || Array.isArray(first)) return [];
  const alone = await runsOf({ path: file.path, text: first.text }, kind);
  return alone.length > 0 ? [] : [...linesOf(file.text.slice(0, first.start))].filter(({ text }) => !isBlank(text));
}
