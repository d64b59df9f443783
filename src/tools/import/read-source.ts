// How an import reads its source: as play does, except that it never accepts a guess.
import { CannotRun } from '../../core/errors.ts';
import { asPuzzle, nearestPuzzle } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { describeColumns } from '../lists/columns.ts';
import { type Layout, type ListFile, readList, type WordList } from '../lists/read.ts';
import { AmbiguousList, columnReading, WHOLE_LINES } from '../lists/readings.ts';
import type { LayoutOptions, ListOptions, Reading } from '../lists/word-list.ts';
import type { ImportOptions } from './options.ts';

/** How play would read a file whose lines the import has taken whole. */
export interface Lookalike {
  /** Undefined if play would find it ambiguous. */
  list?: WordList;
  readings: Reading[];
}

export interface SourceReading {
  list: WordList;
  lookalike?: Lookalike;
  /** Less likely readings of a plain list. */
  tips?: Reading[];
}

type Options = ImportOptions & Pick<ListOptions, 'isClue'>;

export async function readImportSource(file: ListFile, options: Options): Promise<SourceReading> {
  const puzzlesOnly = options.clue !== undefined;
  const wholeLines = puzzlesOnly && !file.isSet && !saysHowToDivide(options);
  let list = await readList(file, { ...options, puzzlesOnly, wholeLines });
  const delimiter = !puzzlesOnly && options.skipInvalid && !options.delimiter && findSparseSeparator(list.layout);
  if (delimiter) list = await readList(file, { ...options, delimiter });
  const [doubt] = list.doubts;
  if (doubt) throw new AmbiguousList(file.path, doubt, '. Nothing was written');
  if (puzzlesOnly) refuseDividedPuzzles(file, list, options);
  else requireClueColumn(file, list.layout);
  return { list, tips: list.source.tips, ...(list.source.keptWhole && (await compareWithPlay(file, options))) };
}

/** Without any of these options, `--clue` takes each line of a text whole. */
export function saysHowToDivide({
  puzzleColumn,
  delimiter,
  byColumn,
  byRow,
  everyCell,
  pairs,
}: LayoutOptions): boolean {
  return Boolean(puzzleColumn || delimiter || byColumn || byRow || everyCell || pairs);
}

/** A table in which most rows lack their clue looks like a plain list. `--skip-invalid` takes the rows that have one. */
function findSparseSeparator({ table, top }: Layout): string | undefined {
  if (table.kind !== 'lines' || top.sectioned) return undefined;
  return /[,;\t](?=\S)/.exec(
    top.body
      .map(({ text }) => text)
      .join('\n')
      .replace(/"[^"]*"/g, 'x'),
  )?.[0];
}

/** The readings that keep a list as it was read when `--clue` is added. There are none for a plain list. */
export function readingsOf({ source, layout: { columns, top } }: WordList): Reading[] {
  if (!source.options) return [];
  const condition = 'you want it read as play reads it';
  if (columns?.rival !== undefined) return [columnReading(columns.puzzle), columnReading(columns.rival)];
  if (Object.keys(source.options).length > 0) return [{ options: source.options, condition }];
  // With --puzzle-column, a title that is padded to the width of the table would be a puzzle.
  const options = top.titles.length > 0 ? { delimiter: 'auto' } : { puzzleColumn: String((columns?.puzzle ?? 0) + 1) };
  return [{ options, condition }];
}

async function compareWithPlay(file: ListFile, options: Options): Promise<Omit<SourceReading, 'list'>> {
  try {
    const list = await readList(file, options);
    const readings = readingsOf(list);
    return readings.length > 0 ? { lookalike: { list, readings } } : { tips: list.source.tips };
  } catch (error) {
    if (error instanceof CannotRun)
      return { lookalike: { readings: error instanceof AmbiguousList ? error.readings : [] } };
    throw error;
  }
}

/**
 * The first release ignored --delimiter unless a column was named, and knew no dashes. So where those divide a line that
 * is also a good puzzle as a whole, such as "Stop, Thief", a script could mean either.
 */
function refuseDividedPuzzles(
  { path }: ListFile,
  { source, layout }: WordList,
  { delimiter, puzzleColumn, simplify }: Options,
): void {
  const isIgnoredDelimiter = delimiter?.length === 1 && !puzzleColumn && layout.columns?.puzzle !== undefined;
  const foundDelimiter = delimiter === undefined && puzzleColumn === '1' ? source.options?.delimiter : undefined;
  if (!isIgnoredDelimiter && !(foundDelimiter && layout.table.kind !== 'labelled')) return;
  const divided = layout.top.body.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const [first] = divided;
  if (!first || !divided.some(({ text }) => (simplify ? nearestPuzzle : asPuzzle)(text.trim()))) return;
  const question = `cannot tell whether ${quote(first.text)} is one puzzle or several cells`;
  const readings = foundDelimiter
    ? [
        { ...WHOLE_LINES, options: { delimiter: 'none', puzzleColumn: undefined } },
        { options: { delimiter: foundDelimiter }, condition: 'it is a puzzle and its hint' },
      ]
    : [WHOLE_LINES, columnReading(layout.columns?.puzzle ?? 0)];
  throw new AmbiguousList(path, { place: first.place, question, readings }, '. Nothing was written');
}

function requireClueColumn({ path }: ListFile, { table, top, columns }: Layout): void {
  const first = top.heading ?? top.body[0];
  if (table.kind !== 'grid' || !columns || top.sectioned || !first || first.cells.filter(Boolean).length < 2) return;
  if ((columns.category ?? columns.hint) !== undefined) return;
  const ifHeading = top.heading ? '' : ', and --header if this row is a heading';
  throw new CannotRun(
    `${path}:${first.place}: cannot tell which column holds the clues; add --clue-column C, ` +
      `or --puzzle-column ${columns.puzzle + 1} --clue CLUE for all${ifHeading}. ${describeColumns(first.cells)}`,
  );
}
