import { dialectOf, isBlank } from '../csv/dialect.ts';
import { linesOf } from '../files/lines.ts';
import { namesTwoColumns } from './headings.ts';
import { mostly } from './measures.ts';
import { isComment, MOST_TITLES, sampleOf, sectionIn, unquoted } from './text-lines.ts';
import type { ListOptions } from './word-list.ts';

const SEPARATORS = ['\t', ';', ',', '|', ':'];
const NEARLY_ALL = 3 / 4;

export interface Division {
  separator: string;
  /** A `mark` is ambiguous. With `column options`, nothing but they make the file a table. */
  by: 'evidence' | 'mark' | 'column options';
}

/** What divides the text into cells. Undefined for a plain list. */
export function findDivision(text: string, options: ListOptions): Division | undefined {
  const { separator: declared, sepLine } = dialectOf(sampleOf(text));
  const given = options.delimiter ?? (sepLine ? declared : undefined);
  if (given) return { separator: given, by: 'evidence' };

  const lines = judgedLines(text);
  const mark = otherMark(lines);
  // In `owl - a bird, mostly` the comma is the hint's own.
  const outranked = (one: string): boolean =>
    mark !== undefined && mostly(lines, (line) => isPunctuation(line, one) && line.indexOf(mark) < line.indexOf(one));
  // In `owl,a;b` the comma comes first, and the semicolon is the hint's own.
  const afterComma = (one: string): boolean =>
    one === ';' && mostly(lines, (line) => /^[^,;]*,[^ ,;][^,;]*;/.test(line));
  const separator =
    SEPARATORS.find((one) => givesKnownCells(lines, one, options)) ??
    SEPARATORS.find((one) => dividesNearlyAll(lines, one) && !outranked(one) && !afterComma(one));
  if (separator) return { separator, by: 'evidence' };
  if (mark) return { separator: mark, by: 'mark' };
  if (!options.puzzleColumn && !options.clueColumn && !options.byColumn) return undefined;
  const [commonest] = [',', ';', '\t'].sort((one, other) => dividedBy(lines, other) - dividedBy(lines, one));
  return { separator: commonest as string, by: 'column options' };
}

/** A run of marks that stands between two pieces of text on nearly every line, and is no part of their spelling. */
function otherMark(lines: string[]): string | undefined {
  const runs = /(?<=[^\s/=~*>_\\^@+#–—-])(?: [-–—] | *(?:[/=~*>\\^@+#]|[-–—_]{2}|-(?=>))[/=~*>_\\^@+#–—-]* *)(?=\S)/;
  const marks = new Set(lines.slice(0, MOST_TITLES + 1).flatMap((line) => runs.exec(line)?.[0] ?? []));
  // One slash on one line is AC/DC.
  return [...marks].find((mark) => (lines.length > 1 || mark.length > 1) && dividesNearlyAll(lines, mark));
}

/** The lines that might be rows, with no separator or line break left inside quotes. */
function judgedLines(text: string): string[] {
  const quoted = /(?<=(?:^|[\t;,|:]) ?)"[^"]*(?:""[^"]*)*"(?= *(?:$|[\t;,|:]))|"[^"\r\n]*"/gm;
  const masked = sampleOf(text).replace(quoted, (cell) => cell.replace(/[\t;,|:\r\n]/g, ' '));
  const lines = [...linesOf(masked)].map((line) => line.text).filter((line) => !isBlank(line) && !sectionIn(line));
  const uncommented = lines.filter((line) => !isComment(line));
  return uncommented.length > 0 ? uncommented : lines;
}

/** A heading near the top, or a clue on half of the lines, settles it whatever else the cells hold. */
function givesKnownCells(lines: string[], separator: string, { isClue }: ListOptions): boolean {
  const rows = lines.filter((line) => line.includes(separator)).map((line) => line.split(separator).map(unquoted));
  if (rows.slice(0, MOST_TITLES + 1).some(namesTwoColumns)) return true;
  return rows.length > 0 && rows.filter((cells) => cells.slice(1).some(isClue)).length * 2 >= lines.length;
}

function dividesNearlyAll(lines: string[], separator: string): boolean {
  const titles = lines.findIndex((line) => line.includes(separator));
  if (titles < 0) return false;
  // Lines above count as titles only where the separator is not written as in "Stop, Thief" or "1,000".
  const cut = lines.filter((line) => line.includes(separator) && !isPunctuation(line, separator)).length;
  const rows = titles <= MOST_TITLES && cut >= Math.min(titles, 2) ? lines.length - titles : lines.length;
  return dividedBy(lines, separator) >= rows * NEARLY_ALL;
}

function isPunctuation(line: string, separator: string): boolean {
  const at = line.indexOf(separator);
  return /^(\S[,;:] |\d[,:]\d)/.test(line.slice(at - 1, at + 2));
}

function dividedBy(lines: string[], separator: string): number {
  return lines.filter((line) => line.includes(separator)).length;
}
