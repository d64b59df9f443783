import { stringify } from 'csv-stringify/sync';
import { endOfBody } from '../files/lines.ts';
import { type Dialect, dialectOf, type RowKind } from './dialect.ts';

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
