// Step 3: decide which columns of a table hold the puzzles, the categories and the hints.
import { clueKey } from '../../core/clues.ts';
import { CannotRun } from '../../core/errors.ts';
import { LONGEST_PHRASE } from '../../core/rules.ts';
import { scriptOf } from '../../core/text/languages.ts';
import { quote } from '../../core/text/wording.ts';
import { usedWidth } from '../csv/rows.ts';
import { type FurtherRole, furtherRoleOf, type MainRole, mainRoleOf, namesLanguage } from './headings.ts';
import type { Top } from './layout.ts';
import { cellsIn, hasLetter, isSentence, mostly, variety } from './measures.ts';
import { AmbiguousList, BY_COLUMN, BY_ROW, columnReading, EVERY_CELL } from './readings.ts';
import type { Columns, Doubt, ListOptions, Row, Table } from './word-list.ts';

const COLUMNS_SHOWN = 12;
const MOSTLY_DIFFERENT = 2 / 3;
const FEW_REPEATS = 0.9;

/** A column of the sample, with its cells that are not empty. */
interface Column {
  index: number;
  heading: string;
  cells: string[];
  variety: number;
}

/** Chooses each column by its option, else by its heading, else by what its cells hold. */
export function chooseColumns(path: string, table: Table, top: Top, options: ListOptions): Columns & { doubt?: Doubt } {
  const heading = table.heading ?? top.heading?.cells;
  const rows = top.body.filter(({ cells, bare }) => !bare && usedWidth(cells) > 0);
  const labels = heading ?? rows[0]?.cells ?? [];
  if (labels.length === 0) return { puzzle: 0 };
  const place = table.keyed ? undefined : (top.heading ?? rows[0])?.place;
  const refuse = (cause: string): CannotRun =>
    new CannotRun(`${path}${place ? `:${place}` : ''}: ${cause}. ${describeColumns(labels)}`);

  const findTyped = (option: string, name: string | undefined): number | undefined => {
    if (name === undefined) return undefined;
    const named = labels.flatMap((label, index) => (clueKey(label) === clueKey(name) ? index : []));
    const [index = -1, twin] = /^\d+$/.test(name) ? [Number(name) - 1] : named;
    if (twin === undefined && (index in labels || rows.some(({ cells }) => index in cells))) return index;
    throw refuse(`${option} ${quote(name)} does not name one column; give its heading, or its number from 1`);
  };
  const typedPuzzle = findTyped('--puzzle-column', options.puzzleColumn);
  const typedClue = findTyped('--clue-column', options.clueColumn);
  if (typedPuzzle !== undefined && typedPuzzle === typedClue)
    throw refuse('puzzles and clues cannot share a column; change --puzzle-column or --clue-column');

  const all = measureColumns(rows, heading, top.width);
  const untyped = all.filter(({ index }) => index !== typedPuzzle && index !== typedClue);
  const headed = findHeadedClues(untyped, options);
  const clues = { ...headed, category: typedClue ?? headed.category };
  const free = untyped.filter(({ index }) => index !== clues.category && index !== clues.hint);
  const candidates = typedPuzzle === undefined ? findPuzzleColumns(free, all, rows, options) : [];
  const puzzle = typedPuzzle ?? (rows.length === 0 ? (candidates[0]?.index ?? 0) : candidates[0]?.index);

  let doubt: Doubt | undefined;
  if (puzzle === undefined || candidates.length > 1) {
    const picks = (candidates.length > 0 ? candidates : free).slice(0, 4).map(({ index }) => columnReading(index));
    // A list that was wrapped over several lines has a separator at the end of each.
    const wrapped = table.separator && rows.slice(0, -1).every(({ cells }) => cells.at(-1) === '') && rows.length > 1;
    const readings = wrapped ? [EVERY_CELL, ...picks] : [...picks, BY_COLUMN, BY_ROW, EVERY_CELL];
    doubt = { place, question: 'cannot tell which column holds the puzzles', readings };
    const canGuess =
      table.puzzlesFirst || candidates.some((one) => furtherRoleOf(one.heading) === 'language' || holdsSentences(one));
    if (puzzle === undefined || !canGuess) throw new AmbiguousList(path, doubt, `. ${describeColumns(labels)}`);
    doubt.readings = [...picks.slice(0, 2), ...(table.puzzlesFirst ? [BY_COLUMN, BY_ROW] : [])];
  }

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

export function describeColumns(labels: string[]): string {
  const cells = labels.slice(0, COLUMNS_SHOWN).map((cell, index) => `${index + 1} ${quote(cell)}`);
  return `The columns are ${cells.join(', ')}`;
}

function measureColumns(sample: Row[], heading: string[] | undefined, usualWidth: number): Column[] {
  // A row that comes twice says nothing about which of its columns repeats.
  const rows = [...new Map(sample.map((row) => [row.cells.join('\n').toUpperCase(), row])).values()];
  const first = rows[0]?.cells ?? [];
  const widest = rows.reduce((most, { cells }) => Math.max(most, usedWidth(cells)), 0);
  // Notes beside some rows of a table of two columns do not make a third column.
  const isPair = usedWidth(first) === 2 && hasLetter(first[0] ?? '');
  const width = Math.max(usedWidth(heading ?? []), isPair ? 2 : heading ? 0 : Math.min(usualWidth, widest));
  return Array.from({ length: width }, (_, index) => {
    const cells = cellsIn(rows, index);
    return { index, heading: heading?.[index] ?? '', cells, variety: variety(cells) };
  });
}

function withRole(columns: Column[], role: MainRole): Column[] {
  return columns.filter(({ heading }) => mainRoleOf(heading) === role);
}

function withFurtherRole(columns: Column[], role: FurtherRole): Column[] {
  return columns.filter(({ heading }) => furtherRoleOf(heading) === role);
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

/** The one column that holds the puzzles, or else all that might, with the likeliest first. */
function findPuzzleColumns(free: Column[], all: Column[], rows: Row[], options: ListOptions): Column[] {
  const { isClue, language } = options;
  const isInScript = ({ cells }: Column): boolean =>
    mostly(cells, (cell) => scriptOf(cell) === (language?.script ?? 'Latin'));
  const named = [withRole(free, 'puzzle'), withRole(free, 'answer')].find((found) => found.length > 0) ?? [];
  const inLanguage = free.filter(({ heading }) => language && namesLanguage(heading, language));
  if (inLanguage.length === 1) return inLanguage;
  if (named.length > 0 && (!language || named.some(isInScript) || !free.some(isInScript)))
    return all.length === 2 ? named.slice(0, 1) : named;
  const [further, anotherFurther] = withFurtherRole(free, 'puzzle');
  if (further && !anotherFurther && isInScript(further)) return [further];
  // A set's own layout is never in doubt, whatever its puzzles are.
  if (free.length === 2 && all.length === 2 && mostly(all[1]?.cells ?? [], isClue)) return free.slice(0, 1);

  // In a wide table, a column of single letters is an index.
  const worded = free.filter(
    ({ cells }) => mostly(cells, hasLetter) && (all.length < 3 || !mostly(cells, (cell) => cell.length === 1)),
  );
  const isLikely = (column: Column): boolean => column.variety >= MOSTLY_DIFFERENT && !mostly(column.cells, isClue);
  const inScript = worded.filter(isInScript);
  const likely = narrow(
    narrow(
      inScript.some(isLikely) ? inScript.filter(isLikely) : worded.filter(isLikely),
      ({ heading }) => furtherRoleOf(heading) !== 'hint' && furtherRoleOf(heading) !== 'category',
    ),
    ({ cells }) => !mostly(cells, (cell) => cell.length > LONGEST_PHRASE || (cell.endsWith('?') && isSentence(cell))),
  );
  // If every column repeats, two columns are in a set's order.
  const found =
    likely.length > 0
      ? likely
      : inScript.length === 1 || all.length === 2
        ? narrow(worded, isInScript).slice(0, 1)
        : [];
  const [first] = found;
  if (!first || first.cells.length * 2 <= new Set(rows.map(({ text }) => text.toUpperCase())).size) return [];
  // Two such columns are a puzzle and its hint. More could be a list in each column or row.
  return found.length <= 2 || (!holdsSentences(first) && found.slice(1).every(holdsSentences)) ? [first] : found;
}

/** The columns that pass the test, or all of them if none does. */
function narrow(columns: Column[], test: (column: Column) => boolean): Column[] {
  return columns.some(test) ? columns.filter(test) : columns;
}

function holdsSentences({ cells }: Column): boolean {
  return mostly(cells, isSentence);
}

function findRival(puzzles: Column | undefined, others: Column[], { isClue }: ListOptions): number | undefined {
  if (!puzzles || puzzles.variety >= FEW_REPEATS) return undefined;
  const rivals = others.filter(({ cells, variety }) => variety > puzzles.variety && mostly(cells, hasLetter));
  return rivals.find(({ index, cells }) => index > puzzles.index && !mostly(cells, isClue))?.index;
}

/** Finds the category and hint that no main heading names. Text that repeats is a category, and other text a hint. */
function guessClues(
  others: Column[],
  headed: Omit<Columns, 'puzzle'>,
  hinted: boolean,
  { isClue }: ListOptions,
): Omit<Columns, 'puzzle'> {
  const hasHeadings = (headed.category ?? headed.hint) !== undefined;
  const unnamed = hasHeadings ? [] : others.filter(({ cells }) => mostly(cells, hasLetter));
  let category =
    headed.category ??
    (unnamed.find(({ cells }) => mostly(cells, isClue)) ?? withFurtherRole(others, 'category')[0])?.index;
  let hint = headed.hint ?? withFurtherRole(others, 'hint').find(({ index }) => index !== category)?.index;
  const [first, ...rest] = unnamed.filter(({ index }) => index !== category && index !== hint);
  if (first && category === undefined) {
    if (hinted || first.variety > MOSTLY_DIFFERENT) hint ??= first.index;
    else category = first.index;
  }
  const isDefinition = (column?: Column): boolean =>
    column !== undefined && column.variety > MOSTLY_DIFFERENT && mostly(column.cells, (cell) => cell.includes(' '));
  hint ??= [first, ...rest].find(isDefinition)?.index;
  return { category, hint };
}
