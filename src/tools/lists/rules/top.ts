// Which rows at the top of a list are titles, and whether the next one is a heading.
import { clueKey, findClue, STANDARD_CLUES } from '../../../core/clues.ts';
import { parseWholeNumber } from '../../../core/rules.ts';
import { scriptOf } from '../../../core/text/languages.ts';
import {
  areSynonyms,
  findHeading,
  hasTitleWords,
  isNumberedTitle,
  mainRoleOf,
  namesTwoColumns,
  roleOf,
} from '../headings.ts';
import {
  cellsIn,
  countWords,
  hasLetter,
  isFilled,
  MOST_TITLES,
  mostly,
  nearlyAll,
  readsLikeHint,
  standsApart,
  startsInLowerCase,
  startsWithCapital,
  variety,
} from '../measures.ts';
import type { Answer, Division, LayoutOptions, Row, Top } from '../word-list.ts';

/** What the file shows about a row: that it is no entry, or that it may be none. An entry has no verdict. */
type Verdict = 'proved' | 'possible' | undefined | false;

/** So many rows are titles, and perhaps the next is a heading. */
interface Finding {
  titles: number;
  hasHeading: boolean;
  verdict: Verdict;
}

export function findTops(path: string, rows: Row[], division: Division, options: LayoutOptions): Answer<Top>[] {
  const { labelled, columnNames, arrangement } = division;
  const answer = (titles: number, hasHeading: boolean, header?: boolean, meaning = ''): Answer<Top> => ({
    value: { titles: rows.slice(0, titles), heading: hasHeading ? rows[titles] : undefined },
    options: { header },
    meaning,
  });
  if (labelled) return [answer(0, Boolean(options.header || options.byColumn) && !columnNames && !rows[0]?.bare)];
  if (options.header === false && options.delimiter === 'none') return [answer(0, false)];

  const proved = Math.max(
    0,
    rows.slice(0, MOST_TITLES).findIndex((_, at) => !isTitle(rows, at)),
  );
  const rest = rows.slice(proved);
  const { titles, hasHeading, verdict } = findTop(path, rest, division, options, proved > 0);
  const skipping = answer(
    proved + titles,
    hasHeading || arrangement === 'by-column',
    true,
    `line ${rest[hasHeading ? titles : 0]?.place} is a ${hasHeading && !rest[0]?.bare ? 'heading' : 'title'}`,
  );
  const keeping = answer(proved, false, false, `line ${rest[0]?.place} is a puzzle`);
  if (arrangement === 'by-column') return [skipping];
  if (verdict === 'possible')
    return [skipping, keeping].filter((one) => one.options.header === (options.header ?? one.options.header));
  if (options.header === false) return [answer(0, false)];
  return [verdict ? skipping : answer(proved, Boolean(options.header) && proved === 0)];
}

function isFull({ cells }: Row): boolean {
  return cells.filter(isFilled).length > 1;
}

function firstCell({ cells, text }: Row): string {
  return cells.find(isFilled) ?? text;
}

/** "Week 4 spellings", `Name: ______`, or the number of words that follow. */
function isTitle(rows: Row[], at: number): boolean {
  const [row, below] = [rows[at] as Row, rows.slice(at + 1)];
  const text = firstCell(row);
  if (/_{3}|\.{5}/.test(row.text) && !mostly(below, (other) => /_{3}|\.{5}/.test(other.text))) return true;
  if (isFull(row) || row.hint || row.category || below.length === 0 || mainRoleOf(text) === 'puzzle') return false;
  if (parseWholeNumber(text) === below.length) return true;
  const isApart = standsApart(rows.slice(at));
  const isNarrow = below.length > 1 && below.every(isFull);
  if (!hasTitleWords(text))
    return isApart && (isNarrow || (at > 0 && countWords(text) > 1)) && !startsInLowerCase(text);
  if (isNumberedTitle(text)) return !nearlyAll(below, (other) => isNumberedTitle(other.text)) || below.length === 1;
  // "Three Little Words" is a film, and may stand above a word or two.
  const arePlain =
    mostly(below, (other) => startsInLowerCase(other.text)) && (below.length > 3 || !/ words\b/i.test(text));
  return isApart || below.every(isFull) || (arePlain && !startsInLowerCase(text));
}

function findTop(
  path: string,
  rows: Row[],
  division: Division,
  options: LayoutOptions,
  isBelowTitle: boolean,
): Finding {
  const [first, ...below] = rows;
  if (!first) return { titles: 0, hasHeading: false, verdict: undefined };
  const asked = [options.puzzleColumn, options.clueColumn].flatMap((name) =>
    name && !Number(name) && name !== 'none' ? clueKey(name) : [],
  );
  const named = rows
    .slice(0, MOST_TITLES)
    .findIndex(({ cells }) => asked.length > 0 && asked.every((name) => cells.map(clueKey).includes(name)));
  if (named >= 0) return { titles: named, hasHeading: true, verdict: 'proved' };

  const narrow = rows.slice(0, MOST_TITLES).findIndex(isFull);
  const hasColumns = narrow >= 0 && (!division.arrangement || division.arrangement === 'by-column');
  if (hasColumns) {
    const verdict = judgeHeading(rows[narrow] as Row, rows.slice(narrow + 1), division);
    // Below full rows that could be entries, a heading could be an entry too.
    const later = rows
      .slice(0, MOST_TITLES)
      .findIndex(({ cells }) => namesTwoColumns(cells) && cells.filter(isFilled).every(roleOf));
    if (verdict !== 'proved' && later > narrow) return { titles: later, hasHeading: true, verdict: 'possible' };
    // A list of words with a few hints is not a table below many titles.
    const areTitles = rows.slice(0, narrow).every((row) => !startsInLowerCase(row.text));
    if (verdict === 'proved' || (verdict && areTitles)) return { titles: narrow, hasHeading: true, verdict };
  }
  if (isFull(first) || first.hint || first.category) return { titles: 0, hasHeading: false, verdict: undefined };
  const lone =
    !(isBelowTitle && startsInLowerCase(first.text)) &&
    judgeLoneHeading(firstCell(first), below, /\.(csv|tsv|xls[xm])$/i.test(path));
  if (lone) return { titles: 0, hasHeading: true, verdict: lone };
  // "Oak School" may stand above "Week 4 spellings".
  const titles = rows.slice(0, 3).findLastIndex((_, at) => at > 0 && isTitle(rows, at)) + 1;
  const isPossible = (titles > 0 && !startsInLowerCase(first.text)) || mayBeTitle(first, below);
  return {
    titles: isPossible ? Math.max(1, titles, nearlyAll(rows.slice(narrow), isFull) ? narrow : 0) : 0,
    hasHeading: false,
    verdict: isPossible && 'possible',
  };
}

/** `Word` is a heading, as is `word` in a spreadsheet's file, and `Answer` above lower case. Each is a word to learn too. */
function judgeLoneHeading(text: string, below: Row[], isSpreadsheet: boolean): Verdict {
  if (/^(Word|Phrase)s?$/.test(text) || (isSpreadsheet && /^words?$/i.test(text))) return 'proved';
  if (below.length === 0 || roleOf(text) !== 'puzzle') return undefined;
  return mainRoleOf(text) === 'puzzle' &&
    !startsInLowerCase(text) &&
    mostly(below, (row) => startsInLowerCase(row.text))
    ? 'proved'
    : 'possible';
}

/** A row of one cell that stands out, but proves nothing. A lone word such as Monday does not stand out. */
function mayBeTitle(row: Row, below: Row[]): boolean {
  const text = firstCell(row);
  if (below.length === 0) return false;
  if (hasTitleWords(text)) return true;
  if (startsInLowerCase(text)) return false;
  if (standsApart([row, ...below])) return true;
  if (nearlyAll(below.slice(Math.max(0, below.findIndex(isFull))), isFull)) return true;
  const puzzles = below.map(firstCell);
  const isLoud = countWords(text) > 1 || (text.length > 3 && text === text.toUpperCase() && hasLetter(text));
  const areSingleWords =
    puzzles.length > 3 && countWords(text) > 1 && puzzles.every((other) => countWords(other) === 1);
  return areSingleWords || (isLoud && nearlyAll(puzzles, startsInLowerCase));
}

function judgeHeading(row: Row, below: Row[], { by }: Division): Verdict {
  const cells = row.cells.filter((cell) => isFilled(cell) && cell !== '#');
  const known = cells.filter(roleOf);
  const repeats = shareOfRepeats(row, below);
  const standsOut = findContrast(row, below);
  if (
    known.length === cells.length ||
    namesTwoColumns(cells) ||
    (known.length > 2 && known.some((name) => roleOf(name) === 'puzzle'))
  ) {
    // Words such as "answer" and "English" are in many lists, beside their translations or hints.
    const isTypedEntry = by !== 'separator' && by !== 'nothing' && cells.every(startsInLowerCase);
    const isTranslation =
      cells.length === 2 && standsOut !== 'numbers' && !areHeadingsOfOneTable(cells as [string, string]);
    const isLikeNext = !namesTwoColumns(cells) && (repeats > 1 / 2 || below[0]?.cells.filter(isFilled).every(roleOf));
    return isTypedEntry || isTranslation || isLikeNext ? 'possible' : 'proved';
  }
  if (below.length === 0 || repeats > 0 || cells.some((cell) => parseWholeNumber(cell) !== undefined)) return undefined;
  if (cells.some((cell) => readsLikeHint(cell) && !/\b(hint|clue|definition|meaning)s?\W*$/i.test(cell)))
    return standsOut === 'every' && 'possible';
  const headsNumbers = standsOut === 'numbers' && known.length > 0;
  if (headsNumbers || (standsOut === 'every' && cells.some(mainRoleOf))) return 'proved';
  return (known.length > 0 || standsOut !== undefined || hasTitleWords(row.text)) && 'possible';
}

/** One names the puzzles, the two are in the same language, and they are not translations of each other. */
function areHeadingsOfOneTable(cells: [string, string]): boolean {
  const [one, other] = cells.map(findHeading);
  const roles = [one?.role, other?.role];
  const shareLanguage = one?.languages.some((language) => other?.languages.includes(language));
  return !areSynonyms(...cells) && (roles.includes('language') || (roles.includes('puzzle') && Boolean(shareLanguage)));
}

/** A category stands in many rows, and a heading in one. Returns the largest share of a column that one of the cells has. */
function shareOfRepeats(row: Row, below: Row[]): number {
  const shares = row.cells.map((cell, column) => {
    const others = cellsIn(below, column);
    const times = others.filter((other) => other === cell).length;
    return times > 1 || (times > 0 && (times === others.length || !roleOf(cell))) ? times / others.length : 0;
  });
  return Math.max(...shares.slice(0, 100));
}

/** Says how the row differs from those below it: as text above numbers, in every column of words, or in some. */
function findContrast(row: Row, below: Row[]): 'numbers' | 'every' | 'some' | undefined {
  const columns = row.cells
    .map((cell, column) => ({ cell, others: cellsIn(below, column) }))
    .filter(({ cell, others }) => hasLetter(cell) && others.length > 0);
  const isValue = (cell: string): boolean =>
    !hasLetter(cell) || /^(true|false)$/i.test(cell) || findClue(STANDARD_CLUES, cell) !== undefined;
  if (columns.some(({ cell, others }) => others.every(isValue) && !isValue(cell))) return 'numbers';
  const hasCapitals = columns.every(({ cell }) => startsWithCapital(cell));
  const isLowerCase = columns.every(({ others }) => nearlyAll(others, startsInLowerCase));
  const differing = columns.filter(
    ({ cell, others }) =>
      (hasCapitals && (isLowerCase || others.every(startsInLowerCase))) ||
      others.every((other) => hasLetter(other) && scriptOf(other) !== scriptOf(cell)) ||
      (others.length > 3 && (variety(others) <= 1 / 3 || (countWords(cell) === 1 && others.every(readsLikeHint)))),
  );
  return differing.length === 0 ? undefined : differing.length === columns.length ? 'every' : 'some';
}
