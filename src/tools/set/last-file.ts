import { CannotRun } from '../../core/errors.ts';
import { parseWholeNumber } from '../../core/rules.ts';
import { quote } from '../../core/wording.ts';
import { commandFor, type Whereabouts } from '../advice.ts';
import { dialectOf } from '../csv/dialect.ts';
import { eachRow, type Row, usedWidth } from '../csv/rows.ts';
import { formatRows } from '../csv/write-rows.ts';
import type { Change } from '../files/change.ts';
import { type ReadOptions, readBytes, readTextFile, type TextFile } from '../files/text-file.ts';
import { type Problem, problemAt } from './problem.ts';

export interface LastPlayed {
  file: TextFile;
  /** 0 if the file is missing or garbled. */
  last: number;
  line: number | null;
  problem?: Problem;
}

export async function readLast(path: string, reading: ReadOptions, where: Whereabouts = {}): Promise<LastPlayed> {
  const file = await readTextFile(path, reading).catch(async (error) => {
    if (!(error instanceof CannotRun)) throw error;
    // Bytes that are not text, as a crash can leave, are one more garbled form that saving a number mends.
    return { path, text: '', bytes: await readBytes(path) };
  });
  if (!file.bytes) return { file, last: 0, line: null };
  const garbled = (line: number | null, cause: string): LastPlayed => {
    const message = `${cause}; mend it with: ${commandFor(['reset-last'], where)}`;
    return { file, last: 0, line, problem: problemAt(path, line, { code: 'bad-last', message }) };
  };
  const rows: Row[] = [];
  await eachRow(file, (row) => rows.length < 2 && rows.push(row));
  const [row, surplus] = rows;
  if (!row) return garbled(null, 'it holds no number');
  const last = usedWidth(row.fields) === 1 ? parseWholeNumber(row.fields[0] ?? '') : undefined;
  if (last === undefined) return garbled(row.line.number, `${quote(row.line.text)} is not a puzzle's number`);
  if (surplus) return garbled(surplus.line.number, `${quote(surplus.line.text)} follows its one number`);
  return { file, last, line: row.line.number };
}

export function saveLast(file: TextFile, last: number): Change {
  return { file, text: formatRows([[last]], dialectOf(file.text)) };
}
