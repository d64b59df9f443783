import { EOL } from 'node:os';
import { LONGEST_LINE } from '../../core/rules.ts';
import { linesOf } from '../files/lines.ts';

export interface Dialect {
  separator: string;
  /** The number of the `sep=` line, if there is one. */
  sepLine?: number;
  lineEnding: string;
}

/** A file's separator is what a `sep=` line says, else the first outside quotes. Its line ending is its first. */
export function dialectOf(text: string): Dialect {
  const lineEnding = /\r\n?|\n/.exec(text)?.[0] ?? EOL;
  let first = true;
  for (const line of linesOf(text)) {
    if (isBlank(line.text)) continue;
    const declared = first && declaredSeparator(line.text);
    if (declared) return { separator: declared, sepLine: line.number, lineEnding };
    const separator = line.text.length <= LONGEST_LINE && separatorIn(line.text);
    if (separator) return { separator, lineEnding };
    first = false;
  }
  return { separator: ',', lineEnding };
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
