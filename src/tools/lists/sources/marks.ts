// Numbered and bulleted lists.
import { linesOf } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { namesAnyList } from '../headings.ts';
import { countWords, hasLetter, mostly, nearlyAll } from '../measures.ts';
import type { Row, Source } from '../word-list.ts';
import { categoryIn, dividedLineTable, filledLines, isComment, sampleLines } from './lines.ts';

const MARK = /^\s*(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•‣◦▪●·☐]\s*|\(?\d{1,7}[.)](?:\s+|(?=[^\s\d.,;|])))(?=\S)/;
const BARE_NUMBER = /^\s*(\d{1,7}) +(?=[^\s\d\-–—=:|,;])/;
const INNER_NUMBER = /[\s,;]{1,40}\d{1,3}[.)]\s{1,9}(?=\D)/;

/** The pattern of the mark that nearly every line starts with, if there is one. */
export function findMark(lines: string[]): RegExp | undefined {
  // A number with no punctuation is a mark only if the numbers count up, which "7 dwarfs" and "101 Dalmatians" do not.
  const numbers = lines.flatMap((line) => BARE_NUMBER.exec(line)?.[1] ?? []).map(Number);
  const countsUp =
    numbers.length > 2 &&
    nearlyAll(
      numbers.map((number, index) => index === 0 || number === (numbers[index - 1] ?? 0) + 1),
      Boolean,
    );
  return [MARK, ...(countsUp ? [BARE_NUMBER] : [])].find((mark) => {
    const marked = lines.map((line) => mark.test(line));
    const first = marked.indexOf(true);
    const notAbove = marked.filter((isMarked, index) => isMarked || (index > first && !marked[index + 1]));
    return marked.filter(Boolean).length * 2 >= lines.length && nearlyAll(notAbove, Boolean);
  });
}

/** Drops the marks, labels the lines that have none, and leaves it to `readRest` to divide what remains. */
export function readMarkedList(file: TextFile, readRest: (file: TextFile) => Source): Source | undefined {
  const mark = findMark(sampleLines(file.text));
  if (!mark) return undefined;
  const labelled = labelUnmarkedLines(file.text, mark);
  // A category in brackets stands in for each labelled line, so that it has no say in how the others are divided.
  const lines = Array.from(linesOf(file.text), ({ number, text }) =>
    labelled.has(number) ? '[-]' : text.replace(mark, ''),
  );
  const unmarked = { ...file, text: lines.join('\n') };
  const rest = readNumberedRows(unmarked) ?? readRest(unmarked);
  const tables = rest.tables.map((table) => ({
    ...table,
    kind: 'labelled' as const,
    *rows(): Generator<Row> {
      for (const row of table.rows()) yield labelled.get(row.place as number) ?? row;
    },
  }));
  const format = `a numbered or bulleted list${rest.options ? `, read as ${rest.format}` : ''}`;
  return { format, tables, options: rest.options ?? { puzzleColumn: '1' } };
}

/** A worksheet may have several items on each line, as in `1. because   2. friend`. The first mark is already gone. */
function readNumberedRows(file: TextFile): Source | undefined {
  const hasSeveral = (line: string): boolean => {
    const items = line.split(INNER_NUMBER);
    return items.length > 1 && items.every((item) => countWords(item) <= 3 && !/[:=]|\s[-–—]/.test(item));
  };
  if (!mostly(sampleLines(file.text), hasSeveral)) return undefined;
  const table = dividedLineTable(file, (line) => line.split(INNER_NUMBER));
  return { format: 'several items on a line', tables: [{ ...table, everyCell: true }], options: { delimiter: 'auto' } };
}

/** A line just above a marked one is a category if there are several groups. Other lines above the list are titles. */
function labelUnmarkedLines(text: string, mark: RegExp): Map<number, Row> {
  const labelled = new Map<number, Row>();
  const groups: Row[] = [];
  let above: Row | undefined;
  let hasStarted = false;
  let firstGroupIsNamed = false;
  for (const line of filledLines(text)) {
    if (mark.test(line.text)) {
      if (above) groups.push(above);
      if (!hasStarted) firstGroupIsNamed = above !== undefined;
      hasStarted = true;
      above = undefined;
      continue;
    }
    const row: Row = { place: line.number, text: line.text, cells: [line.text] };
    if (isComment(line.text) || !hasLetter(line.text) || categoryIn(line.text, true)) row.label = 'comment';
    else if (!hasStarted) row.label = 'title';
    if (row.label) labelled.set(line.number, row);
    if (hasLetter(line.text)) above = row;
  }
  for (const row of groups) {
    const explicit = isComment(row.text) ? undefined : categoryIn(row.text, true);
    // In a list that starts with no name above it, an unmarked line is an entry whose mark was forgotten.
    if (!explicit && !(groups.length > 1 && firstGroupIsNamed)) continue;
    const name = explicit ?? row.text.replace(/^[\s#/]+/, '').trim();
    const category = groups.length === 1 && namesAnyList(name) ? '' : name;
    labelled.set(row.place as number, { ...row, label: 'category', category });
  }
  return labelled;
}
