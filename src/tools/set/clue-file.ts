import { type ClueTable, clueKey, STANDARD_CLUES } from '../../core/clues.ts';
import { type ClueCode, collapseSpaces, parseClueCode } from '../../core/rules.ts';
import { quote } from '../../core/text/wording.ts';
import { dialectOf } from '../csv/dialect.ts';
import { isClueHeading, usedWidth } from '../csv/rows.ts';
import type { Line } from '../files/lines.ts';
import type { TextFile } from '../files/text-file.ts';
import { type PuzzleSet, readSetFile } from './data-folder.ts';
import type { PlacedProblem } from './problem.ts';
import { eachRow } from './standard-lines.ts';

const HOW_TO_WRITE = 'on each line, write a code from 1 to 5 and then one description, as in 2,"PLACE"';

interface ClueReading {
  clues: ClueTable;
  problems: PlacedProblem[];
}

/** A line that is bad defines no clue. */
type ClueLine = { line: Line; clue?: [ClueCode, string] };

export async function readClues(set: PuzzleSet): Promise<ClueReading> {
  return parseClues(await readSetFile(set, 'clues'));
}

export async function parseClues(file: TextFile): Promise<ClueReading> {
  // The usual file is recognised whole, because parsing it would slow the start of a scripted game.
  if (!file.bytes || file.text === standardClueFile()) return { clues: STANDARD_CLUES, problems: [] };
  const { lines, problems } = await parseClueLines(file);
  return { clues: new Map(lines.flatMap(({ clue }) => (clue ? [clue] : []))), problems };
}

/** Returns the text of the clue file that `init` writes. */
export function standardClueFile(): string {
  return [...STANDARD_CLUES].map(([code, clue]) => `${code},"${clue}"${dialectOf('').lineEnding}`).join('');
}

/** Reads every line below the heading, good or bad. */
export async function parseClueLines(file: TextFile): Promise<{ lines: ClueLine[]; problems: PlacedProblem[] }> {
  const lines: ClueLine[] = [];
  const problems: PlacedProblem[] = [];
  const report = (message: string, line?: Line, code: PlacedProblem['code'] = 'bad-clue-table'): void => {
    problems.push({ file: file.path, line: line?.number, code, message });
  };
  const definedAt = new Map<ClueCode | undefined, number>();
  let rows = 0;
  await eachRow(file, dialectOf(file.text, 'clues'), ({ line, fields, problem }) => {
    const [head = '', text = ''] = usedWidth(fields) === 2 ? fields : [];
    if (++rows === 1 && isClueHeading(head)) return;
    const code = parseClueCode(head);
    const earlier = definedAt.get(code);
    if (earlier) report(`clue ${code} is already defined on line ${earlier}; keep one line for each code`, line);
    else if (problem) report(problem.message, line, problem.code === 'bad-encoding' ? problem.code : undefined);
    else if (!code) report(`${quote(line.text)} is not a clue; ${HOW_TO_WRITE}`, line);
    // A description in the wrong encoding still defines its code, so that the set can still be played.
    const isNew = code && !earlier;
    if (isNew) definedAt.set(code, line.number);
    lines.push({ line, clue: isNew ? [code, readDescription(code, text)] : undefined });
  });
  if (lines.length === 0) report(`it defines no clues; delete the file, or ${HOW_TO_WRITE}`);
  return { lines, problems };
}

/** A description is kept as it was written, except that a standard one is put in capitals. */
function readDescription(code: ClueCode, text: string): string {
  return clueKey(text) === STANDARD_CLUES.get(code) ? clueKey(text) : collapseSpaces(text);
}
