// Text in no marked format. This file finds out how its lines are built, from the options or from the lines themselves.
import { CannotRun } from '../../../core/errors.ts';
import { LONGEST_LINE, LONGEST_PHRASE } from '../../../core/rules.ts';
import { quote } from '../../../core/text/wording.ts';
import { dialectOf } from '../../csv/dialect.ts';
import { linesOf } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { countWords, MOST_TITLES, mostly, nearlyAll, variety } from '../measures.ts';
import { AmbiguousList, EVERY_CELL, WHOLE_LINES } from '../readings.ts';
import type { ListOptions, Reading, Source } from '../word-list.ts';
import { readEveryCell, readListsAfterColons, readRunOfWords } from './cells.ts';
import {
  delimitedTable,
  describeSeparator,
  dividesNearlyAll,
  findSeparator,
  findSeparatorByCells,
  isPunctuation,
  maskQuotedCells,
  SEPARATORS,
} from './delimited.ts';
import { DASH, hasDashes, readByPattern, readDashed, readDictionary } from './hints.ts';
import { askedDelimiter, dividedLineTable, sampleLines, sampleOf, unquote, wholeLineTable } from './lines.ts';
import { readMarkedList } from './marks.ts';
import { alternates, readKeyedLines, readPairs } from './pairs.ts';

/** Refuses the formats whose tags would be played as puzzles if they were read as text. */
export function refuseMarkup({ path, text }: TextFile): undefined {
  const sample = sampleOf(text);
  const formats = {
    HTML: /^\s*<(!doctype html|html)\b/i.test(sample),
    XML: /^\s*<(\?xml|!|[a-z][^<>]*>[\s\S]*(<\/|\/>))/i.test(sample) || (/\.xml$/i.test(path) && sample.includes('<')),
    'rich text (RTF)': sample.startsWith('{\\rtf'),
  };
  const [name] = Object.entries(formats).find(([, matches]) => matches) ?? [];
  if (!name) return undefined;
  throw new CannotRun(
    `${path} is ${name}, which is not read as a word list; save it as CSV, as JSON, or as plain text with one puzzle on each line`,
  );
}

export function readText(file: TextFile, options: ListOptions): Source {
  const { delimiter, puzzleColumn, clueColumn } = options;
  if (options.pairs) return readPairs(file);
  if (options.wholeLines || delimiter === 'none')
    return { format: 'a plain list', tables: [wholeLineTable(file)], keptWhole: options.wholeLines };

  const mayGuess = !askedDelimiter(options) && !asksForCells(options);
  const keyed = mayGuess && !/^\d+$/.test(puzzleColumn ?? '') && readKeyedLines(file);
  if (keyed) return keyed;
  const isTable = (): boolean => findSeparator(maskQuotedCells(file.text), () => -1) !== undefined;
  if (mayGuess && !puzzleColumn && !clueColumn && alternates(sampleLines(file.text)) && !isTable())
    return readPairs(file);
  // To someone who counts the columns, a mark with a separator after it is a column of its own.
  const countsColumns = Number(puzzleColumn) > 1 || clueColumn !== undefined;
  const marksAreCells = countsColumns && (!mayGuess || /^\s*\S+\t/m.test(file.text.slice(0, 1000)));
  // In a marked list, column 1 is the whole item, unless nearly all the items are divided.
  const itemOptions = puzzleColumn === '1' ? { ...options, puzzleColumn: undefined } : options;
  return (
    (!marksAreCells && readMarkedList(file, (rest) => divideLines(rest, itemOptions))) || divideLines(file, options)
  );
}

function asksForCells({ byColumn, byRow, everyCell }: ListOptions): boolean {
  return Boolean(byColumn || byRow || everyCell);
}

/** Finds what divides each line into cells. If nothing does, the file is a plain list. */
function divideLines(file: TextFile, options: ListOptions): Source {
  const { separator: declared, sepLine } = dialectOf(sampleOf(file.text));
  const given = askedDelimiter(options) ?? (sepLine ? declared : undefined);
  const lines = maskQuotedCells(file.text);
  const namesColumn = Boolean(options.puzzleColumn || options.clueColumn || options.byColumn);

  if (options.everyCell) return readEveryCell(file, given ?? findCommonestSeparator(lines) ?? 'space');
  const run = !namesColumn && !options.byRow && readRunOfWords(file, lines, given, options);
  if (run) return run;
  if (given === 'space') return readSpaced(file, options);
  if (given) return readDelimited(file, given);

  const known = findSeparatorByCells(lines, options);
  if (known) return readDelimited(file, known);
  const special = readDictionary(file, lines) ?? (namesColumn ? undefined : readListsAfterColons(file, lines, options));
  if (special) return special;

  const isDashed = hasDashes(lines);
  const mark = findOtherMark(lines);
  const separator = findSeparator(lines, (text) => (isDashed ? text.search(DASH) : mark ? text.indexOf(mark) : -1));
  if (separator) return readDelimited(file, separator);
  // A dash is known to divide a puzzle from its hint. Any other mark could be part of the puzzles, as in AC/DC.
  if (mark && !(isDashed && DASH.exec(`a${mark}a`)?.[0] === mark)) {
    const readings = [{ options: { delimiter: mark }, condition: 'that divides its cells' }, WHOLE_LINES];
    throw new AmbiguousList(file.path, { question: `nearly every line has ${quote(mark)} in it`, readings });
  }
  if (isDashed) return readDashed(file, lines);
  return (
    readByPattern(file, lines) ??
    readQuotedRows(file, options) ??
    (namesColumn || options.byRow ? readAskedColumns(file, lines, options) : readPlainList(file, lines))
  );
}

function readDelimited(file: TextFile, separator: string): Source {
  const format = `a table with ${describeSeparator(separator)}`;
  return { format, tables: [delimitedTable(file, separator)], options: {} };
}

/** The options ask for columns, but few lines have a separator. */
function readAskedColumns(file: TextFile, lines: string[], { puzzleColumn, clueColumn }: ListOptions): Source {
  const separator = findCommonestSeparator(lines, [',', ';', '\t']) ?? ',';
  const oneColumn = !lines[0]?.includes(separator) && !clueColumn && !(Number(puzzleColumn) > 1);
  return {
    format: `a table with ${describeSeparator(separator)}`,
    tables: [{ ...delimitedTable(file, separator), oneColumn }],
  };
}

function findCommonestSeparator(lines: string[], separators = SEPARATORS): string | undefined {
  const counts = separators.map((separator) => lines.filter((line) => line.includes(separator)).length);
  return Math.max(...counts) > 0 ? separators[counts.indexOf(Math.max(...counts))] : undefined;
}

function readPlainList(file: TextFile, lines: string[]): Source {
  const tips: Reading[] = [];
  if (mostly(lines, (line) => line.length > LONGEST_PHRASE))
    tips.push({ ...EVERY_CELL, condition: 'every word is a puzzle' });
  const firstWords = lines.map((line) => line.trim().split(' ')[0] ?? '');
  if (lines.length > 1 && nearlyAll(lines, (line) => countWords(line) > 2) && variety(firstWords) > 0.9)
    tips.push({ options: { delimiter: 'space' }, condition: 'each line is a word and then its hint' });
  return { format: 'a plain list', tables: [wholeLineTable(file)], tips };
}

/** A run of marks that stands between two pieces of text on nearly every line. It could be part of their spelling. */
function findOtherMark(lines: string[]): string | undefined {
  const runs = /(?<=[^\s/=~*>_\\^@+#–—-])(?: [-–—] | *(?:[/=~*>\\^@+#]|[-–—_]{2}|-(?=>))[/=~*>_\\^@+#–—-]* *)(?=\S)/;
  const marks = new Set(
    lines.slice(0, MOST_TITLES + 1).flatMap((line) => runs.exec(line.slice(0, LONGEST_LINE))?.[0] ?? []),
  );
  // One slash on one line is AC/DC.
  return [...marks].find((mark) => (lines.length > 1 || mark.length > 1) && dividesNearlyAll(lines, mark));
}

/** A CSV file that a spreadsheet opened as one column, and saved again, has each whole row in quotes. */
function readQuotedRows(file: TextFile, options: ListOptions): Source | undefined {
  const lines = sampleLines(file.text);
  if (lines.length < 2 || !nearlyAll(lines, (line) => unquote(line) !== line.trim())) return undefined;
  const inner = maskQuotedCells(lines.map(unquote).join('\n'));
  const isTight = (separator: string): boolean =>
    nearlyAll(inner, (line) => line.includes(separator) && !isPunctuation(line, separator));
  const separator = findSeparatorByCells(inner, options) ?? [',', ';', '\t'].find(isTight);
  if (!separator) return undefined;
  return readDelimited(
    { ...file, text: Array.from(linesOf(file.text), ({ text }) => unquote(text)).join('\n') },
    separator,
  );
}

/** Divides at the first space, or at every space if the options ask for more cells than a puzzle and its hint. */
function readSpaced(file: TextFile, options: ListOptions): Source {
  const atEverySpace = asksForCells(options) || options.clueColumn || Number(options.puzzleColumn) > 1;
  const divide = (line: string): string[] =>
    atEverySpace ? line.split(/\s+/) : (/^(\S+)\s+(.*)$/.exec(line)?.slice(1) ?? [line]);
  return { format: 'a table with spaces', tables: [dividedLineTable(file, divide)], options: {} };
}
