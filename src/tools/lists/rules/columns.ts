// Which column of a table holds the puzzles, and which hold their categories and hints.
import { clueKey, findClue, STANDARD_CLUES } from '../../../core/clues.ts';
import { CannotRun } from '../../../core/errors.ts';
import { parseWholeNumber } from '../../../core/rules.ts';
import { scriptOf, whyUnplayable } from '../../../core/text/languages.ts';
import { quote } from '../../../core/text/wording.ts';
import { usedWidth } from '../../csv/rows.ts';
import { nameColumn } from '../choices.ts';
import { findHeading, namesLanguage, type Role } from '../headings.ts';
import { cellsIn, mostly, variety } from '../sample.ts';
import { countWords, hasLetter, hasTitleCapitals, isText, readsLikeHint } from '../text-shape.ts';
import type { Answer, Columns, Layout, ListOptions, Row } from '../word-list.ts';

/** A table with this many rows shows for certain whether a column holds categories. */
const ENOUGH_ROWS = 20;

/** A column of the sample, with its cells that are not empty. */
export interface Column {
  index: number;
  heading: string;
  role: Role | undefined;
  rank: number;
  cells: string[];
  variety: number;
}

export function measureColumns(body: Row[], { columnNames, heading, width }: Layout): Column[] {
  const names = columnNames ?? heading?.cells ?? [];
  // A row that comes twice says nothing about which of its columns repeats.
  const rows = [
    ...new Map(body.filter(({ bare }) => !bare).map((row) => [row.cells.join('\n').toUpperCase(), row])).values(),
  ];
  const widest = rows.reduce((most, { cells }) => Math.max(most, usedWidth(cells)), 1);
  return Array.from({ length: Math.max(usedWidth(names), Math.min(width, widest)) }, (_, index) => {
    const cells = cellsIn(rows, index);
    const heading = names[index] ?? '';
    const { role, rank = 0 } = findHeading(heading) ?? {};
    return { index, heading, role, rank, cells, variety: variety(cells) };
  });
}

function holdsText({ cells }: Column): boolean {
  return mostly(cells, isText);
}

function holdsClueNames({ cells }: Column): boolean {
  return mostly(cells, (cell) => hasLetter(cell) && findClue(STANDARD_CLUES, cell));
}

function isVaried(column: Column): boolean {
  return column.variety > 2 / 3;
}

function holdsSentences({ cells }: Column): boolean {
  return mostly(cells, (cell) => readsLikeHint(cell) && (countWords(cell) > 3 || /[.?]$/.test(cell)));
}

/** The columns with these roles, those under the main headings first. */
function withRole(columns: Column[], ...roles: Role[]): Column[] {
  return columns.filter(({ role }) => role && roles.includes(role)).sort((one, other) => one.rank - other.rank);
}

/** Whether the cells could as well be lists of puzzles side by side: no heading is known, and no column stands out. */
export function isGrid(columns: Column[], fewest: number): boolean {
  const worded = columns.filter(holdsText);
  const isPlain = (column: Column): boolean =>
    isVaried(column) && !holdsClueNames(column) && !mostly(column.cells, readsLikeHint);
  return worded.length >= fewest && worded.every((column) => isPlain(column) && (column.role ?? 'other') === 'other');
}

/** Finds the column that an option names by its heading or its number. */
export function findColumn(where: string, columns: Column[], name: string, option: string): Column {
  const headed = columns.filter(({ heading }) => clueKey(heading) === clueKey(name));
  const column = headed.length === 1 && hasLetter(name) ? headed[0] : columns[(parseWholeNumber(name) ?? 0) - 1];
  if (column) return column;
  const all = columns
    .slice(0, 12)
    .map(({ index, heading, cells }) => `${index + 1} ${quote(heading || (cells[0] ?? ''))}`);
  throw new CannotRun(`${where}: ${option} ${quote(name)} does not name one column. The columns are ${all.join(', ')}`);
}

function labelOf({ index, heading }: Column): string {
  return heading ? quote(heading) : `column ${index + 1}`;
}

export function puzzlesIn(column: Column, layout: Layout): Answer<Column> {
  const options = { puzzleColumn: nameColumn(layout, column.index) };
  return { value: column, options, meaning: `${labelOf(column)} holds the puzzles` };
}

export function findPuzzleColumns(columns: Column[], { language }: ListOptions): Column[] {
  const worded = columns.filter(holdsText);
  const isInScript = ({ cells }: Column): boolean => mostly(cells, (cell) => scriptOf(cell) === language?.script);
  const inScript = language ? worded.filter(isInScript) : worded;
  if (language && inScript.length === 1) return inScript;
  const headed = withRole(columns, 'puzzle');
  const named = [
    columns.filter(({ heading }) => language && namesLanguage(heading, language)),
    headed.filter(({ rank }) => rank === headed[0]?.rank),
  ].find((some) => some.length > 0);
  if (named) {
    // Under `Word,Example`, the "words" may be noun, noun and noun.
    const [first] = named as [Column];
    const rival =
      first.variety <= 1 / 2 &&
      first.cells.length > 2 &&
      worded.find((one) => isVaried(one) && !holdsSentences(one) && one.role !== 'hint');
    return rival ? [first, rival] : named;
  }
  const tests: ((column: Column) => boolean)[] = [
    (column) => inScript.includes(column),
    ({ role }) => role !== 'category' && role !== 'clue' && role !== 'hint',
    ({ cells }) => !whyUnplayable(scriptOf(cells.slice(0, 20).join(' '))),
    // An index or a key, such as A or W12, is no word.
    ({ cells }) => worded.length < 3 || !mostly(cells, (cell) => /^.$|^\S*\d$/.test(cell)),
  ];
  const free = tests.reduce((some, test) => (some.some(test) ? some.filter(test) : some), worded);
  return free.length > 0 ? firstColumnOfWords(free) : columns.slice(0, 1);
}

/** The first column holds the puzzles, unless it holds their categories. Some columns could be either. */
function firstColumnOfWords([first, ...rest]: Column[]): Column[] {
  const [column, next] = [first as Column, rest[0]];
  if (!next) return [column];
  const rows = column.cells.length;
  const isCategory =
    column.variety <= 1 / 2 || (rows > 2 && column.cells.every((cell) => findClue(STANDARD_CLUES, cell)));
  // `bat,Flies at night⏎bat,Hits a ball` is one word with two hints.
  if (isCategory && (rows > 5 || !next.cells.some((cell) => countWords(cell) > 2 && !hasTitleCapitals(cell))))
    return firstColumnOfWords(rest);
  const repeats = (column.variety < 1 && rows < ENOUGH_ROWS) || holdsClueNames(column);
  if (isCategory || repeats) return [column, ...firstColumnOfWords(rest)];
  const length = ({ cells }: Column): number => cells.join('').length / cells.length;
  const shorter = holdsSentences(column)
    ? rest.filter((other) => isVaried(other) && length(other) < length(column))
    : [];
  return [column, ...shorter.slice(0, 1)];
}

/** The columns that give one layout its clues. */
type Clues = { category?: Column; hint?: Column };

/** `asked` is the column that --clue-column names. It is taken for the categories, so that --clue can select by it. */
export function findClueColumns(columns: Column[], puzzle: Column, layout: Layout, asked?: Column): Answer<Columns>[] {
  const others = columns.filter((column) => column !== puzzle);
  const headed = findHeadedClues(others);
  // A hint is shown in place of a category, and must not hide the clues that were asked for.
  const keepsHint =
    asked && asked !== headed.hint && (asked === headed.category || !isVaried(asked) || !holdsText(asked));
  const found = asked
    ? [{ category: asked, hint: keepsHint ? headed.hint : undefined }]
    : findOtherClues(others, puzzle, headed, layout);
  return found.map(({ category, hint }: Clues) => {
    const value: Columns = { puzzle: puzzle.index, category: category?.index, hint: hint?.index };
    if (!category) return { value, options: { clueColumn: 'none' }, meaning: 'there are no clues' };
    value.hasCodes = asked === category || category.role === 'clue' || /^(category)?$/i.test(category.heading);
    value.hasOwnClues = isVaried(category) && mostly(category.cells, (cell) => countWords(cell) > 1);
    const options = { clueColumn: nameColumn(layout, category.index) };
    return { value, options, meaning: `${labelOf(category)} holds the clues` };
  });
}

/** Adds to the clues that the headings name. If several columns could hold them, each is offered, and so is none. */
function findOtherClues(others: Column[], puzzle: Column, headed: Clues, { hinted }: Layout): Clues[] {
  if (headed.hint) return [headed];
  const category = headed.category ?? others.find(holdsClueNames);
  const unnamed = others.filter((column) => column !== category && holdsText(column));
  // Beside a category, only a translation is a hint.
  const isTranslation = (column: Column): boolean =>
    column.role === 'language' ||
    (puzzle.role === 'language' && isVaried(column)) ||
    (column.role === 'puzzle' && puzzle.role !== 'puzzle');
  const [translation, rival] = unnamed.filter(isTranslation);
  if (category && !rival) return [{ category, hint: translation }];

  const [first, second] = unnamed;
  const likeliest = unnamed.toSorted((one, other) => Number(isVaried(other)) - Number(isVaried(one))).slice(0, 3);
  if (second) return [...likeliest.map((column) => ({ category: column })), {}];
  if (first) return [hinted || isVaried(first) ? { hint: first } : { category: first }];
  // Numbers are clue codes as the second of two columns with no heading.
  return [{ category: others.length === 1 && puzzle.index === 0 && !puzzle.heading ? others[0] : undefined }];
}

/** Beside a category or a topic, a column headed "clue" is the hint, unless it holds the clues of a set. */
function findHeadedClues(columns: Column[]): Clues {
  const [topic, clue, hint] = (['category', 'clue', 'hint'] as const).map((role) => withRole(columns, role)[0]);
  if (topic && clue && !hint && holdsText(clue) && !holdsClueNames(clue)) return { category: topic, hint: clue };
  return { category: withRole(columns, 'category', 'clue')[0], hint };
}
