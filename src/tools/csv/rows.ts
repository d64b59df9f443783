import { LONGEST_LINE, type Problem } from '../../core/rules.ts';
import { formatNumber, quote } from '../../core/text/wording.ts';
import type { Line } from '../files/lines.ts';
import { ENCODING_ADVICE, type TextFile, UNDECODED } from '../files/text-file.ts';
import { type Dialect, separatorIn } from './dialect.ts';
import { splitFields } from './fields.ts';

export interface CsvRow {
  line: Line;
  /** The list is empty if the line could not be parsed. */
  fields: string[];
  /** This is a problem with the line itself, such as its encoding or its quotes. */
  problem: Problem | undefined;
}

/** Splits lines into rows. It leaves out the `sep=` line, and lines whose fields are all empty. */
export function rowsOf(lines: Line[], file: TextFile, { separator, sepLine }: Dialect): CsvRow[] {
  const texts = lines.map(({ text }) => (text.length > LONGEST_LINE ? '' : text));
  return splitFields(texts, separator)
    .map((fields, index) => {
      const line = lines[index] as Line;
      const problem = textProblem(line.text, file) ?? (fields ? undefined : quotingProblem(line.text, separator));
      return { line, fields: fields ?? [], problem };
    })
    .filter(({ line, fields, problem }) => line.number !== sepLine && (problem || usedWidth(fields) > 0));
}

/** Counts the fields, without the empty ones at the end. */
export function usedWidth(fields: string[]): number {
  let width = fields.length;
  while (width > 0 && fields[width - 1]?.trim() === '') width--;
  return width;
}

function textProblem(line: string, file: TextFile): Problem | undefined {
  if (line.length > LONGEST_LINE) {
    return {
      code: 'too-long',
      message: `the line is over ${formatNumber(LONGEST_LINE)} characters; put one record on each line`,
    };
  }
  if (!line.includes(UNDECODED)) return undefined;
  const message = `${quote(line)} is not ${file.encoding ?? 'UTF-8'} text; type the line again, or ${ENCODING_ADVICE}`;
  return { code: 'bad-encoding', message };
}

function quotingProblem(line: string, separator: string): Problem {
  const advice =
    otherSeparator(line, separator) ?? 'quotes go in a pair around a whole field, and a separator between fields';
  return { code: 'bad-quoting', message: `${quote(line)} has a quote out of place; ${advice}` };
}

/** Returns an explanation if the line uses a different separator from the file's. */
export function otherSeparator(line: string, separator: string): string | undefined {
  const own = separatorIn(line);
  if (!own || own === separator) return undefined;
  const name = (character: string): string => (character === '\t' ? 'a tab' : quote(character));
  return `this line uses ${name(own)}, but the file's separator is ${name(separator)}`;
}

export function isPuzzleHeading(field: string): boolean {
  return /^\s*(puzzle|phrase|word)\s*$/i.test(field);
}

export function isClueHeading(field: string): boolean {
  return /^\s*(clue([\s_-]*code)?|code|category)\s*$/i.test(field);
}

/** Tells whether a row has a heading for the puzzles and one for the clues, in any order. */
export function namesBothColumns(fields: string[]): boolean {
  return fields.some(isPuzzleHeading) && fields.some(isClueHeading);
}
