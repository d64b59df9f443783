// Which rows at the top of a list are titles, and whether the next one is a heading.
import { clueKey, findClue, STANDARD_CLUES } from '../../../core/clues.ts';
import { parseWholeNumber } from '../../../core/rules.ts';
import { scriptOf } from '../../../core/text/languages.ts';
import { areHeadings, hasTitleWords, isNumberedTitle, mainRoleOf, namesTwoColumns, roleOf } from '../headings.ts';
import { cellsIn, mostly, nearlyAll, standsApart, variety } from '../sample.ts';
import { countWords, isFilled, isText, readsLikeHint, startsInLowerCase, startsWithCapital } from '../text-shape.ts';
import type { Answer, Division, LayoutOptions, Row, Top } from '../word-list.ts';

const MOST_TITLES = 10;
const SPREADSHEET = /\.(csv|tsv|xls[xm])$/i;

/** What the file shows about a row: that it is no entry, that it may be none, or that it is like the others. */
type Verdict = 'proved' | 'possible' | 'entry';

export function findTops(path: string, rows: Row[], division: Division, options: LayoutOptions): Answer<Top>[] {
  const { header, delimiter } = options;
  const answer = (titles: number, hasHeading: boolean, meaning = '', header?: boolean): Answer<Top> => ({
    value: { titles: rows.slice(0, titles), heading: hasHeading ? rows[titles] : undefined },
    options: { header },
    meaning,
  });
  const isByColumn = division.arrangement === 'by-column';
  if (division.labelled) return [answer(0, Boolean(header || isByColumn) && !division.columnNames && !rows[0]?.bare)];

  const proved = countTitles(rows, 0, ['proved']);
  const heading = findHeadingRow(path, rows, proved, division, options);
  const titles = heading?.at ?? countTitles(rows, proved, ['proved', 'possible']);
  const isOpen = heading ? heading.verdict === 'possible' : titles > proved;
  if (header === false) return [answer(isOpen && delimiter !== 'none' ? proved : 0, false)];
  if (header || isByColumn || !isOpen) return [answer(titles, Boolean(heading || isByColumn || (header && !titles)))];
  const line = (at: number): string => `line ${rows[at]?.place} is`;
  return [
    answer(titles, Boolean(heading), heading ? `${line(titles)} a heading` : `${line(proved)} a title`, true),
    answer(proved, false, `${line(proved)} a puzzle`, false),
  ];
}

function isFull({ cells }: Row): boolean {
  return cells.filter(isFilled).length > 1;
}

function firstCell({ cells, text }: Row): string {
  return cells.find(isFilled) ?? text;
}

/** Returns the index of the first row, from this one on, that has none of these verdicts as a title. */
function countTitles(rows: Row[], from: number, verdicts: Verdict[]): number {
  let at = from;
  while (at < Math.min(MOST_TITLES, rows.length - 1) && verdicts.includes(judgeTitle(rows.slice(at)))) at++;
  return at;
}

/** Judges the first row. "Week 4 spellings" is a title, "Oak School" may be one, and a lone word such as Monday is not. */
function judgeTitle(rows: Row[]): Verdict {
  const [row, ...below] = rows as [Row, ...Row[]];
  const [text, words] = [firstCell(row), below.map(firstCell)];
  const isFormLine = ({ text }: Row): boolean => /_{3}|\.{5}/.test(text);
  if (isFormLine(row) && !mostly(below, isFormLine)) return 'proved';
  if (isFull(row) || row.hint || row.category || mainRoleOf(text) === 'puzzle') return 'entry';
  // Some programs write the number of words first.
  if (parseWholeNumber(text) === below.length) return 'proved';
  if (isNumberedTitle(text)) return words.every(isNumberedTitle) ? 'entry' : 'proved';

  const [isApart, isAboveTable] = [standsApart(rows), below.every(isFull)];
  const hasOwnCapital = !startsInLowerCase(text) && mostly(words, startsInLowerCase);
  // "Three Little Words" is a film, and may stand above a word or two.
  const isLouder = hasOwnCapital && (below.length > 3 || !/ words\b/i.test(text));
  if (hasTitleWords(text)) return isApart || isAboveTable || isLouder ? 'proved' : 'possible';
  if (isApart && isAboveTable) return 'proved';
  const isSetOff = isApart || nearlyAll(below.slice(below.findIndex(isFull)), isFull);
  const areWords = nearlyAll(words, startsInLowerCase) || (words.length > 3 && words.every((word) => !/\s/.test(word)));
  const standsOut = countWords(text) > 1 ? areWords : /^\p{Lu}{4,}$/u.test(text) && hasOwnCapital;
  return !startsInLowerCase(text) && (isSetOff || standsOut) ? 'possible' : 'entry';
}

/** Looks for the heading from the row `from` on. Any rows above it are titles. */
function findHeadingRow(
  path: string,
  rows: Row[],
  from: number,
  { arrangement, by }: Division,
  { puzzleColumn, clueColumn }: LayoutOptions,
): { at: number; verdict: Verdict } | undefined {
  const find = (test: (row: Row) => boolean): number =>
    rows.slice(0, MOST_TITLES).findIndex((row, at) => at >= from && test(row));
  const asked = [puzzleColumn, clueColumn].flatMap((name = 'none') =>
    Number(name) || name === 'none' ? [] : clueKey(name),
  );
  const named = find(({ cells }) => asked.length > 0 && asked.every((name) => cells.map(clueKey).includes(name)));
  if (named >= 0) return { at: named, verdict: 'proved' };
  if (arrangement === 'every-cell' || arrangement === 'by-row' || !rows[from]) return undefined;

  const at = find(isFull);
  const verdict = at < 0 ? 'entry' : judgeHeading(rows[at] as Row, rows.slice(at + 1), by, SPREADSHEET.test(path));
  if (verdict === 'proved') return { at, verdict };
  const lone = at === from ? 'entry' : judgeLoneHeading(rows.slice(from), from > 0, SPREADSHEET.test(path));
  if (lone !== 'entry') return { at: from, verdict: lone };
  // Below full rows that could be entries, a heading could be an entry too.
  const later = find(({ cells }) => namesTwoColumns(cells) && cells.filter(isFilled).every(roleOf));
  if (later > at) return { at: later, verdict: 'possible' };
  // A list of words with a few hints is not a table below many titles.
  const isBelowWords = rows.slice(from, at).some(({ text }) => startsInLowerCase(text));
  return verdict === 'possible' && !isBelowWords ? { at, verdict } : undefined;
}

/** `Word` is a heading, as is `word` in a spreadsheet's file, and `Answer` above lower case. Each is a word to learn too. */
function judgeLoneHeading(rows: Row[], isBelowTitle: boolean, isSpreadsheet: boolean): Verdict {
  const [row, ...below] = rows as [Row, ...Row[]];
  const text = firstCell(row);
  if (!roleOf(text) || row.hint || row.category || (isBelowTitle && startsInLowerCase(text))) return 'entry';
  if (/^(Word|Phrase)s?$/.test(text) || (isSpreadsheet && /^words?$/i.test(text))) return 'proved';
  const hasOwnCapital = !startsInLowerCase(text) && mostly(below, (other) => startsInLowerCase(other.text));
  if (mainRoleOf(text) === 'puzzle' && hasOwnCapital) return 'proved';
  return below.length > 0 && (isSpreadsheet || roleOf(text) === 'puzzle') ? 'possible' : 'entry';
}

function isValue(cell: string): boolean {
  return !isText(cell) || Boolean(findClue(STANDARD_CLUES, cell));
}

/** Ways in which a cell can look unlike all the others in its column. Programs write headings such as `en` and `word_en`. */
const DIFFERENCES: ((cell: string, other: string) => boolean)[] = [
  (cell, other) => !isValue(cell) && (isValue(other) || scriptOf(cell) !== scriptOf(other)),
  (cell, other) => [cell, other].map((text) => /^([a-z]{2}|[a-z]+_\w+)$/i.test(text)).join() === 'true,false',
];

function judgeHeading(row: Row, below: Row[], by: Division['by'], isSpreadsheet: boolean): Verdict {
  const cells = row.cells.filter(isFilled);
  const columns = row.cells
    .slice(0, 100)
    .map((cell, column) => ({ cell, others: cellsIn(below, column) }))
    .filter(({ cell, others }) => isText(cell) && others.length > 0);
  if (cells.some(roleOf) && columns.some(({ cell, others }) => !others.some(isText) && !isValue(cell))) return 'proved';

  // Words such as "answer" and "English" are in many lists, beside their translations or hints.
  const isTypedEntry = by !== 'separator' && by !== 'nothing' && cells.every(startsInLowerCase);
  const isLikeNext = !namesTwoColumns(cells) && below[0]?.cells.filter(isFilled).every(roleOf);
  if (areHeadings(cells) && !isTypedEntry && !isLikeNext) return 'proved';
  if (areHeadings(cells) || cells.every(roleOf)) return 'possible';
  // A category stands in many rows, and a heading in one.
  const comesAgain = columns.some(
    ({ cell, others }) =>
      others.filter((other) => other === cell).length > Number(Boolean(roleOf(cell))) ||
      [isNumberedTitle, isValue].some((isAlike) => [cell, ...others].every(isAlike)),
  );
  if (below.length === 0 || comesAgain || cells.some((cell) => parseWholeNumber(cell) !== undefined)) return 'entry';

  const hasCapitals = columns.every(({ cell }) => startsWithCapital(cell));
  const hasOwnCapitals = hasCapitals && columns.every(({ others }) => nearlyAll(others, startsInLowerCase));
  if (cells.some((cell) => readsLikeHint(cell) && !/\b(hint|clue|definition|meaning)s?\W*$/i.test(cell)))
    return hasOwnCapitals ? 'possible' : 'entry';
  if ((hasOwnCapitals && cells.some(mainRoleOf)) || (cells.length > 2 && isSpreadsheet && cells.includes('word')))
    return 'proved';
  const standsOut = columns.some(
    ({ cell, others }) =>
      (hasCapitals && others.every(startsInLowerCase)) ||
      DIFFERENCES.some((differs) => others.every((other) => differs(cell, other))) ||
      (others.length > 3 && (variety(others) <= 1 / 3 || (countWords(cell) === 1 && others.every(readsLikeHint)))),
  );
  return cells.some(roleOf) || hasOwnCapitals || standsOut || hasTitleWords(row.text) ? 'possible' : 'entry';
}
