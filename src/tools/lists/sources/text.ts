// Text in no marked format: plain lines, or a numbered or bulleted list.
import { CannotRun } from '../../../core/errors.ts';
import { LONGEST_LINE } from '../../../core/rules.ts';
import { declaredSeparator, isBlank } from '../../csv/dialect.ts';
import { linesOf } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { unquote } from '../divide.ts';
import { namesAnyList, namesTwoColumns } from '../headings.ts';
import { mostly, nearlyAll, sampleOf, takeSample } from '../sample.ts';
import { startsInLowerCase } from '../text-shape.ts';
import { type ListOptions, type ListSource, Row } from '../word-list.ts';

/** Word writes its bullet as U+F0B7. Text that is copied from a PDF file may have its bullets at the end. */
const BULLET = /^\s*(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•‣◦▪●·☐\uf0b7]\s*)(?=\S)|[•‣◦▪●☐\uf0b7] ?$/g;
const NUMBER = /^\s*\(?\d{1,7}[.)](?:\s+|(?=[^\s\d.,;|]))(?=\S)/;
const LETTER = /^\s*\(?(?:[a-z]|[ivx]{2,5})[.)]\s+(?=\S)/i;
const BARE_NUMBER = /^\s*(\d{1,7})(?: ?[-–—:])? +(?=[^\s\d\-–—=:|,;])/;
/** A line that underlines a title, or divides two groups. */
const RULE = /^([-=_*~])\1\1[-=_*~ ]*$/;
const NAME_AND_COLON = /^((?:[^:,;\t|]|, ){1,200}):\s*$/;
/** A line of a worksheet for the pupil to fill in. */
const FORM_LINE = /^(name|date|class|score):\s*(___.*)?$/i;

/** Refuses the formats whose tags would be played as puzzles if they were read as text. */
export function refuseMarkup({ path, text }: TextFile): undefined {
  const sample = sampleOf(text).trimStart();
  if (!/^(<(\?xml|!|[a-z][^<>]*>[\s\S]*(<\/|\/>))|\{\\rtf)/i.test(sample)) return undefined;
  throw new CannotRun(
    `${path} is XML, HTML or rich text, which is not read as a word list; save it as CSV, or as plain text with one puzzle on each line`,
  );
}

/** Drops the invisible marks of writing direction, and the lines of ``` round a text that was copied from a chat. */
export function cleanText(saved: string): string {
  const text = saved.replace(/[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, '');
  return /^```\w*([^`]*)```\s*$/.exec(text)?.[1] ?? text;
}

/** Word processors break a line with a vertical tab, a form feed or U+2028. */
export function withPlainLineBreaks(text: string): string {
  return text.replace(/[\v\f\u2028\u2029]/g, '\n');
}

/** Returns a function that drops the tags, with a space for each that breaks the line, and decodes the entities. */
export async function loadHtmlReader(): Promise<(html: string) => string> {
  const { decodeHTMLStrict } = await import('entities/decode');
  return (html) =>
    decodeHTMLStrict(
      html.replace(/<\/?(br|hr|div|p|li|tr|td|h\d)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z!][^<>]*>/gi, ''),
    ).replace(/\s+/g, ' ');
}

export function* lineRows(text: string, prepare?: (row: Row) => void): Generator<Row> {
  let last = 0;
  for (const line of linesOf(text)) {
    if (isBlank(line.text) || RULE.test(line.text)) continue;
    const row = new Row(line.number, line.text, line.text);
    row.isAfterGap = line.number > last + 1;
    last = line.number;
    prepare?.(row);
    yield row;
  }
}

export function readText(saved: string, { delimiter, header, arrangement }: ListOptions): ListSource {
  const pairs = arrangement === 'pairs';
  const text = withoutQuotedRows(withPlainLineBreaks(saved));
  if (delimiter === 'none') return { tables: [{ holds: 'lines', rows: () => lineRows(text, labelLine) }] };

  const lines = takeSample(lineRows(sampleOf(text), labelLine), 200).flatMap((row) => (row.label ? [] : row.text));
  const number = findNumbering(lines);
  const withoutMarks = (line: string): string => (number ? line.replace(number, '') : line).replace(BULLET, '');
  const marked = lines.map((line) => withoutMarks(line) !== line);
  // Where every second line has a mark, the others may be hints.
  const comeByTurns = marked.length > 3 && marked.slice(1).every((one, index, rest) => one !== rest[index - 1]);
  const areItems = !pairs && !comeByTurns && marked.filter(Boolean).length * 2 >= Math.max(1, lines.length);
  // If the list does not start below a name, a line with no mark is an entry whose mark was forgotten.
  const hasGroups = areItems && !marked[0] && marked.filter((one, index) => !one && marked[index + 1]).length > 1;
  // In `owl: a bird⏎yak:`, the second word only lacks its hint.
  const hasColonHints = lines.some((line) => /: +\S/.test(line)) && !NAME_AND_COLON.test(lines[0] ?? '');
  const isName = (name: string): boolean => !startsInLowerCase(name) || !hasColonHints;
  const rows = (): Iterable<Row> => {
    let isAboveList = areItems && header !== false;
    return lineRows(text, (row) => {
      labelLine(row);
      if (row.label) return;
      const name = !pairs && row.text.includes(':') && NAME_AND_COLON.exec(row.text)?.[1]?.trim();
      row.line = withoutMarks(row.text);
      if (row.line !== row.text) isAboveList = false;
      else if (FORM_LINE.test(row.text)) row.label = 'title';
      else if (hasGroups || (name && isName(name))) labelCategory(row, name || row.text);
      else if (isAboveList) row.label = 'title';
    });
  };
  if (!areItems) return { tables: [{ holds: 'lines', rows }] };
  return { format: 'a numbered or bulleted list', tables: [{ holds: 'items', labelled: true, rows }] };
}

/** A CSV file that a spreadsheet opened as one column, and saved again, has each whole row in quotes. */
function withoutQuotedRows(text: string): string {
  const rows = takeSample(lineRows(sampleOf(text)), 20).map((row) => row.text.trim());
  const areQuoted =
    rows.length > 1 && rows.every((row) => unquote(row) !== row) && mostly(rows, (row) => /\S[,;\t]\S/.test(row));
  return areQuoted ? text.replace(/[^\r\n]+/g, unquote) : text;
}

/** Labels a comment, or a category such as `[Animals]` or `== Animals ==`. A spreadsheet may have padded the first. */
function labelLine(row: Row): void {
  const { text } = row;
  // Nearly every line begins with a letter or a digit, and a long list should not pay for more tests.
  if (text.length > LONGEST_LINE || /^(?!sep=)\w/i.test(text)) return;
  // `#,Word` and `#word,hint` are headings, and `#1 fan` is a puzzle.
  const isHeading = text[1] !== ' ' && namesTwoColumns(text.split(/[,;\t]/));
  const isComment = /^\s*(?:"?#(?!\s*[,;|\t"]|\d)|\/\/ )/.test(text) && !isHeading;
  const name =
    /^\s*"?\[([^[\]]+)\]"?[\s,;|]*$/.exec(text)?.[1] ?? /^\s*([=-])\1+([^=-].*[^=-])\1\1+\s*$/.exec(text)?.[2];
  if (isComment || declaredSeparator(text)) row.label = 'comment';
  else if (name?.trim()) labelCategory(row, name);
}

function labelCategory(row: Row, name: string): void {
  [row.label, row.category] = ['category', namesAnyList(name.trim()) ? '' : name.trim()];
}

/** A number is a mark only if many lines have one. With no full stop or bracket it must count up, as "7 dwarfs" does not. */
function findNumbering(lines: string[]): RegExp | undefined {
  if (lines.filter((line) => NUMBER.test(line)).length * 3 >= lines.length) return NUMBER;
  // Initials, as in "J. R. Ewing", do not begin with A and B.
  const letters = lines.flatMap((line) => LETTER.exec(line)?.[0].replace(/\W/g, '') ?? []);
  if (/^(a,b|i,ii)\b/i.test(letters.join()) && letters.length * 2 >= lines.length) return LETTER;
  const numbers = lines.flatMap((line) => BARE_NUMBER.exec(line)?.[1] ?? []).map(Number);
  const steps = numbers.map((number, index) => index === 0 || number === 1 || number === (numbers[index - 1] ?? 0) + 1);
  const areEnough = numbers.length > (numbers[0] === 1 ? 1 : 2) && numbers.length * 3 >= lines.length;
  return areEnough && new Set(numbers).size > 1 && nearlyAll(steps, Boolean) ? BARE_NUMBER : undefined;
}
