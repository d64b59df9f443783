// Step 3: decide which columns of a table hold the puzzles, the categories and the hints.
import { clueKey } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { quote } from '../../core/text/wording.ts';
import { usedWidth } from '../csv/rows.ts';
import {
  type Column,
  findRival,
  guessClues,
  guessPuzzleColumns,
  holdsSentences,
  isInScript,
  measureColumns,
  withFurtherRole,
} from './guess-columns.ts';
import { furtherRoleOf, type MainRole, mainRoleOf, namesLanguage } from './headings.ts';
import type { Top } from './layout.ts';
import { AmbiguousList, BY_COLUMN, BY_ROW, columnReading, EVERY_CELL } from './readings.ts';
import type { Columns, Doubt, ListOptions, Place, Row, Table } from './word-list.ts';

const COLUMNS_SHOWN = 12;

/** The rows of a table that its columns are chosen from. */
interface Grid {
  path: string;
  table: Table;
  rows: Row[];
  /** The cells of the heading, or else of the first row, and where that is. */
  labels: string[];
  place?: Place;
}

/** Chooses each column by its option, else by its heading, else by what its cells hold. */
export function chooseColumns(path: string, table: Table, top: Top, options: ListOptions): Columns & { doubt?: Doubt } {
  const heading = table.heading ?? top.heading?.cells;
  const rows = top.body.filter(({ cells, bare }) => !bare && usedWidth(cells) > 0);
  const place = table.keyed ? undefined : (top.heading ?? rows[0])?.place;
  const grid = { path, table, rows, place, labels: heading ?? rows[0]?.cells ?? [] };
  if (grid.labels.length === 0) return { puzzle: 0 };

  const firstNumber = countsEmptyCell(table, options) ? 2 : 1;
  const typedPuzzle = findTypedColumn(grid, '--puzzle-column', options.puzzleColumn, firstNumber);
  const typedClue = findTypedColumn(grid, '--clue-column', options.clueColumn, firstNumber);
  if (typedPuzzle !== undefined && typedPuzzle === typedClue)
    throw makeError(grid, 'puzzles and clues cannot share a column; change --puzzle-column or --clue-column');

  const all = measureColumns(rows, heading, top.width);
  const untyped = all.filter(({ index }) => index !== typedPuzzle && index !== typedClue);
  // The only column in the script of --language holds the puzzles, whatever its heading says.
  const inScript =
    options.language && typedPuzzle === undefined ? untyped.filter((column) => isInScript(column, options)) : [];
  const onlyInScript = inScript.length === 1 ? inScript : undefined;
  const headed = findHeadedClues(
    untyped.filter((column) => column !== onlyInScript?.[0]),
    options,
  );
  const clues = { ...headed, category: typedClue ?? headed.category };
  const free = untyped.filter(({ index }) => index !== clues.category && index !== clues.hint);
  const { puzzle, doubt } =
    typedPuzzle === undefined
      ? pickCandidate(
          grid,
          onlyInScript ?? findHeadedPuzzles(free, all.length, options) ?? guessPuzzleColumns(free, all.length, options),
          free,
        )
      : { puzzle: typedPuzzle, doubt: firstNumber === 2 ? doubtNumber(grid, typedPuzzle, options) : undefined };

  const others = free.filter(({ index }) => index !== puzzle);
  const rival = typedPuzzle === undefined && !heading ? findRival(all[puzzle], others, options) : undefined;
  if (options.puzzlesOnly) return { puzzle, rival, doubt };
  if (typedClue !== undefined) return { puzzle, doubt, ...clues };
  const guessed = guessClues(others, clues, Boolean(top.sectioned || table.hinted), options);
  // Numbers before the puzzles count them, unless the options say otherwise. Numbers after them are clue codes.
  const hasCodes = all.length === 2 && !table.keyed && (puzzle === 0 || typedPuzzle !== undefined);
  if (hasCodes && (guessed.category ?? guessed.hint) === undefined) guessed.category = 1 - puzzle;
  return { puzzle, rival, doubt, ...guessed };
}

/**
 * An earlier release read a Markdown table with a known heading as text divided by bars. It counted the empty cell before
 * the first bar, and scripts that give such numbers must keep working. Whoever types a 1 is counting the visible cells.
 */
function countsEmptyCell(
  { startsWithBar, heading }: Table,
  { puzzleColumn, clueColumn, header }: ListOptions,
): boolean {
  return Boolean(startsWithBar && (header || heading?.some(mainRoleOf))) && puzzleColumn !== '1' && clueColumn !== '1';
}

function doubtNumber({ labels, place }: Grid, index: number, { puzzleColumn = '' }: ListOptions): Doubt | undefined {
  if (!/^\d+$/.test(puzzleColumn) || !labels[index] || !labels[index + 1]) return undefined;
  const readings = labels.slice(index, index + 2).map((label) => ({
    options: { puzzleColumn: label },
    condition: 'that column holds the puzzles',
  }));
  return {
    place,
    question: `column ${puzzleColumn} depends on whether the empty cell before the first | counts`,
    readings,
  };
}

function findTypedColumn(
  grid: Grid,
  option: string,
  name: string | undefined,
  firstNumber: number,
): number | undefined {
  if (name === undefined) return undefined;
  const { labels, rows } = grid;
  const named = labels.flatMap((label, index) => (clueKey(label) === clueKey(name) ? index : []));
  const [index = -1, twin] = /^\d+$/.test(name) ? [Number(name) - firstNumber] : named;
  if (twin === undefined && (index in labels || rows.some(({ cells }) => index in cells))) return index;
  throw makeError(grid, `${option} ${quote(name)} does not name one column; give its heading, or its number from 1`);
}

function withRole(columns: Column[], role: MainRole): Column[] {
  return columns.filter(({ heading }) => mainRoleOf(heading) === role);
}

/** Beside a category or a topic, a column headed "clue" is the hint, unless it holds the clues of a set. */
function findHeadedClues(columns: Column[], { isClue }: ListOptions): Omit<Columns, 'puzzle'> {
  const [category, clue, code, topic, hint] = (['category', 'clue', 'code', 'topic', 'hint'] as const).map(
    (role) => withRole(columns, role)[0],
  );
  const other = category ?? topic;
  if (other && clue && !hint && !clue.cells.some(isClue)) return { category: other.index, hint: clue.index };
  return { category: (category ?? clue ?? code ?? topic)?.index, hint: hint?.index };
}

/** The columns whose headings say that they hold the puzzles, or undefined if there are none. */
function findHeadedPuzzles(free: Column[], width: number, options: ListOptions): Column[] | undefined {
  const { language } = options;
  const inScript = (column: Column): boolean => isInScript(column, options);
  const inLanguage = free.filter(({ heading }) => language && namesLanguage(heading, language));
  if (inLanguage.length === 1) return inLanguage;
  const named = [withRole(free, 'puzzle'), withRole(free, 'answer')].find((found) => found.length > 0);
  if (named && (!language || named.some(inScript) || !free.some(inScript)))
    return width === 2 ? named.slice(0, 1) : named;
  const further = withFurtherRole(free, 'puzzle');
  return further.length === 1 && further.every(inScript) ? further : undefined;
}

/** Of several candidates, the first is taken as a guess if something speaks for it. Otherwise the table is ambiguous. */
function pickCandidate(
  { path, table, rows, labels, place }: Grid,
  candidates: Column[],
  free: Column[],
): { puzzle: number; doubt?: Doubt } {
  const [first] = candidates;
  if (candidates.length === 1 || rows.length === 0) return { puzzle: first?.index ?? 0 };
  const question = 'cannot tell which column holds the puzzles';
  const picks = (first ? candidates : free).slice(0, 4).map(({ index }) => columnReading(index));
  const isVocabulary = candidates.some(
    (column) => furtherRoleOf(column.heading) === 'language' || holdsSentences(column),
  );
  if (first && (table.puzzlesFirst || isVocabulary)) {
    const readings = [...picks.slice(0, 2), ...(table.puzzlesFirst ? [BY_COLUMN, BY_ROW] : [])];
    return { puzzle: first.index, doubt: { place, question, readings } };
  }
  // A list that was wrapped over several lines has a separator at the end of each.
  const isWrapped = table.separator && rows.length > 1 && rows.slice(0, -1).every(({ cells }) => cells.at(-1) === '');
  const readings = isWrapped ? [EVERY_CELL, ...picks] : [...picks, BY_COLUMN, BY_ROW, EVERY_CELL];
  throw new AmbiguousList(path, { place, question, readings }, `. ${describeColumns(labels)}`);
}

function makeError({ path, place, labels }: Grid, cause: string): CannotRun {
  return new CannotRun(`${path}${place ? `:${place}` : ''}: ${cause}. ${describeColumns(labels)}`);
}

export function describeColumns(labels: string[]): string {
  const cells = labels.slice(0, COLUMNS_SHOWN).map((cell, index) => `${index + 1} ${quote(cell)}`);
  return `The columns are ${cells.join(', ')}`;
}
