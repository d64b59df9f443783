import { EOL } from 'node:os';
import { stringify } from 'csv-stringify/sync';
import { LONGEST_LINE, TYPED_CLUE_CODE, TYPED_PUZZLE } from '../../core/rules.ts';
import { endOfBody, linesOf } from '../files/lines.ts';

const SEPARATORS = [',', ';', '\t'];

export interface Dialect {
  separator: string;
  /** The number of the `sep=` line, if there is one. */
  sepLine?: number;
  lineEnding: string;
}

/** What a file's rows hold: a puzzle and then a code, or a code and then a description. */
export type RowKind = 'puzzles' | 'clues';

/**
 * A file's separator is what a `sep=` line says, else the one under which most lines have the shape of its rows,
 * else the first outside quotes. Its line ending is its first.
 */
export function dialectOf(text: string, kind: RowKind = 'puzzles'): Dialect {
  const lineEnding = /\r\n?|\n/.exec(text)?.[0] ?? EOL;
  const present = SEPARATORS.filter((separator) => text.includes(separator));
  let first = true;
  for (const line of linesOf(text)) {
    if (isBlank(line.text)) continue;
    const declared = first && declaredSeparator(line.text);
    if (declared) return { separator: declared, sepLine: line.number, lineEnding };
    if (present.length === 0) break;
    const earliest = line.text.length <= LONGEST_LINE && separatorIn(line.text);
    if (earliest) return { separator: present.length > 1 ? commonest(text, earliest, kind) : earliest, lineEnding };
    first = false;
  }
  return { separator: ',', lineEnding };
}

function commonest(text: string, earliest: string, kind: RowKind): string {
  const candidates = [...new Set([earliest, ...SEPARATORS])];
  const votes = candidates.map((separator) => {
    const pattern = rowShape(separator, kind);
    let rows = 0;
    while (pattern.test(text)) rows++;
    return rows;
  });
  return candidates[votes.indexOf(Math.max(...votes))] as string;
}

/** Repeats only single characters without bound: a repeated group would overflow the stack on a huge line. */
function rowShape(separator: string, kind: RowKind): RegExp {
  const space = `[^\\S\\r\\n${separator}]*`;
  const code = `${space}(?:" *)?${TYPED_CLUE_CODE}(?: *")?${space}`;
  const puzzle = `${space}(?:"[ \\xa0]*)?${TYPED_PUZZLE}(?:[ \\xa0]*")?${space}`;
  const emptyFields = `(?:${separator}[ \\t\\xa0"${separator}]*)?`;
  return new RegExp(
    kind === 'clues' ? `^${code}${separator}` : `^${puzzle}${separator}${code}${emptyFields}\\x1a*$`,
    'gim',
  );
}

export function separatorIn(line: string): string | undefined {
  return /[,;\t]/.exec(line.replace(/"[^"]*"/g, ''))?.[0];
}

function declaredSeparator(line: string): string | undefined {
  return /^ *"?sep=([^\w" ])"?[\s,;]*$/i.exec(line)?.[1];
}

/** Nothing but spaces, separators and empty quoted cells: what a spreadsheet saves for an empty row. */
export function isBlank(line: string): boolean {
  return line.length <= LONGEST_LINE && !/[^\s,;"]/.test(line) && !line.replace(/(?<!")""(?!")/g, '').includes('"');
}

export type Cells = (string | number)[];

/** Rows as Visual Basic's `Write #` saves them: text in quotes, numbers bare. */
export function formatRows(rows: Cells[], { separator, lineEnding }: Dialect): string {
  return stringify(rows, { delimiter: separator, record_delimiter: lineEnding, quoted_string: true });
}

/** The text with rows added on lines of their own, in its dialect and before any closing Ctrl-Z. */
export function appendRows(text: string, rows: Cells[]): string {
  const dialect = dialectOf(text);
  const body = text.slice(0, endOfBody(text));
  const unfinished = body !== '' && !body.endsWith('\n') && !body.endsWith('\r');
  return body + (unfinished ? dialect.lineEnding : '') + formatRows(rows, dialect) + text.slice(body.length);
}

/** A change can leave bad lines to decide the separator. A `sep=` line then keeps the good ones good. */
export function keepSeparator(text: string, { separator, lineEnding }: Dialect, kind?: RowKind): string {
  return dialectOf(text, kind).separator === separator ? text : `sep=${separator}${lineEnding}${text}`;
}
