import { CannotRun } from '../../core/errors.ts';
import { LONGEST_LINE } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { endsInQuotedCell, hasOpenQuote, splitFields } from '../csv/fields.ts';
import { type Line, linesOf } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';

/** A table's rows, each as one line: a line break inside a quoted cell becomes a space. */
export function* tableLines(file: TextFile, separator: string): Generator<Line> {
  let open: Line | undefined;
  for (const line of linesOf(file.text)) {
    if (!open) {
      if (opensCell(line.text, separator)) open = line;
      else yield line;
      continue;
    }
    open = { ...open, text: `${open.text} ${line.text}`, end: line.end };
    if (!hasOpenQuote(line.text)) continue;
    // If the next quote does not end the cell properly, the lines between were rows of their own.
    // A row past the limit is never parsed, so there the cell's end stands in for it.
    const evidence = open.text.length <= LONGEST_LINE ? open.text : `"${line.text.slice(0, LONGEST_LINE)}`;
    if (!splitFields([evidence], separator)[0]) break;
    yield open;
    open = undefined;
  }
  if (open) {
    const where = `${file.path}:${open.number}`;
    throw new CannotRun(
      `${where}: the quote in ${quote(open.text)} is not closed, so no row after it can be read; close or delete it`,
    );
  }
}

/** A comment may hold a stray quote, and what follows it is still a row. */
function opensCell(line: string, separator: string): boolean {
  return line.length <= LONGEST_LINE && endsInQuotedCell(line, separator) && !/^\s*#[\s#]/.test(line);
}
