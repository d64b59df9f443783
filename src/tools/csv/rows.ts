import { setImmediate as breathe } from 'node:timers/promises';
import { type Fault, LONGEST_LINE } from '../../core/rules.ts';
import { grouped, quote } from '../../core/wording.ts';
import { type Line, linesOf } from '../files/lines.ts';
import { type TextFile, UNDECODED } from '../files/text-file.ts';
import { type Dialect, dialectOf, isBlank, separatorIn } from './dialect.ts';
import { splitFields } from './fields.ts';

const BATCH_CHARACTERS = 16_384;

export interface Row {
  line: Line;
  /** None where the line could not be parsed. */
  fields: string[];
  /** What is wrong with the line itself, whatever its fields should mean. */
  fault: Fault | undefined;
}

/** Visits every line that is neither blank nor the `sep=` line, split into its fields. */
export async function eachRow(
  file: TextFile,
  visit: (row: Row) => void,
  dialect: Dialect = dialectOf(file.text),
  lines: Iterable<Line> = linesOf(file.text),
): Promise<void> {
  const { separator, sepLine } = dialect;
  await eachBatch(file, lines, (batch) => {
    const texts = batch.map(({ text }) => (text.length > LONGEST_LINE ? '' : text));
    const split = splitFields(texts, separator);
    batch.forEach((line, index) => {
      if (line.number === sepLine) return;
      const fields = split[index];
      const fault = textFault(line.text, file) ?? (fields ? undefined : quotingFault(line.text, separator));
      if (fault || usedWidth(fields ?? []) > 0) visit({ line, fields: fields ?? [], fault });
    });
  });
}

/** Visits the lines that are not blank. Between batches the event loop runs, to keep a lock fresh and answer Ctrl-C. */
export async function eachBatch(file: TextFile, lines: Iterable<Line>, visit: (batch: Line[]) => void): Promise<void> {
  let batch: Line[] = [];
  let start = 0;
  for (const line of lines) {
    if (!isBlank(line.text)) batch.push(line);
    if (line.end - start < BATCH_CHARACTERS) continue;
    visit(batch);
    batch = [];
    start = line.end;
    file.onProgress?.(file.path, start / file.text.length);
    await breathe();
  }
  visit(batch);
}

/** The number of fields up to the last that holds something. */
export function usedWidth(fields: string[]): number {
  let width = fields.length;
  while (width > 0 && fields[width - 1]?.trim() === '') width--;
  return width;
}

export function textFault(line: string, file: TextFile): Fault | undefined {
  if (line.length > LONGEST_LINE) {
    return {
      code: 'too-long',
      message: `the line is over ${grouped(LONGEST_LINE)} characters; put one record on each line`,
    };
  }
  if (!line.includes(UNDECODED)) return undefined;
  const advice = 'save the file as UTF-8, or name its encoding, such as --encoding windows-1252';
  return { code: 'bad-encoding', message: `${quote(line)} is not ${file.encoding ?? 'UTF-8'} text; ${advice}` };
}

function quotingFault(line: string, separator: string): Fault {
  const advice =
    otherSeparator(line, separator) ?? 'quotes go in a pair around a whole field, and a separator between fields';
  return { code: 'bad-quoting', message: `${quote(line)} has a quote out of place; ${advice}` };
}

/** Names the cause when a line is divided by another separator than the file's. */
export function otherSeparator(line: string, separator: string): string | undefined {
  const own = separatorIn(line);
  if (!own || own === separator) return undefined;
  const name = (character: string): string => (character === '\t' ? 'a tab' : quote(character));
  return `this line uses ${name(own)}, but an earlier one set the file's separator to ${name(separator)}`;
}
