import { type ClueTable, clueKey, STANDARD_CLUES } from '../../core/clues.ts';
import { type ClueCode, collapseSpaces, type Fault, parseClueCode } from '../../core/rules.ts';
import { quote } from '../../core/wording.ts';
import { dialectOf } from '../csv/dialect.ts';
import { isClueHeading } from '../csv/headings.ts';
import { eachRow, type Row, usedWidth } from '../csv/rows.ts';
import type { TextFile } from '../files/text-file.ts';
import { type PuzzleSet, readSetFile } from './data-folder.ts';
import { type Problem, problemAt } from './problem.ts';

interface ClueEntry {
  row: Row;
  clue: [ClueCode, string] | undefined;
  fault: Fault | undefined;
}

interface ClueReading {
  clues: ClueTable;
  problems: Problem[];
}

export async function readClues(set: PuzzleSet): Promise<ClueReading> {
  return parseClues(await readSetFile(set, 'clues'));
}

export async function parseClues(file: TextFile): Promise<ClueReading> {
  // Setting csv-parse up for the five usual lines would be a twentieth of a whole scripted game.
  if (!file.bytes || file.text === standardClueFile()) return { clues: STANDARD_CLUES, problems: [] };
  const clues = new Map<ClueCode, string>();
  const problems: Problem[] = [];
  await eachClueEntry(file, ({ row, clue, fault }) => {
    if (clue) clues.set(...clue);
    if (fault) problems.push(problemAt(file.path, row.line.number, fault));
  });
  if (clues.size + problems.length === 0) {
    problems.push(
      problemAt(file.path, null, tableFault('it defines no clues; add lines such as 2,"PLACE", or delete the file')),
    );
  }
  return { clues, problems };
}

/** What `init` writes. */
export function standardClueFile(): string {
  return [...STANDARD_CLUES].map(([code, clue]) => `${code},"${clue}"${dialectOf('').lineEnding}`).join('');
}

export async function eachClueEntry(file: TextFile, visit: (entry: ClueEntry) => void): Promise<void> {
  const definedAt = new Map<ClueCode, number>();
  let rows = 0;
  const visitRow = (row: Row): void => {
    const [head = '', text = ''] = row.fields;
    if (++rows === 1 && isClueHeading(head) && usedWidth(row.fields) === 2) return;
    const code = parseClueCode(head);
    if (!code || usedWidth(row.fields) !== 2) {
      visit({ row, clue: undefined, fault: shapeFault(row, rows === 1) });
    } else if (definedAt.has(code)) {
      const fault = tableFault(
        `clue ${code} is already defined on line ${definedAt.get(code)}; keep one line for each code`,
      );
      visit({ row, clue: undefined, fault });
    } else {
      definedAt.set(code, row.line.number);
      // A description in the wrong encoding still defines its code: better a garbled clue than an unplayable set.
      visit({ row, clue: [code, description(code, text)], fault: row.fault });
    }
  };
  await eachRow(file, visitRow, dialectOf(file.text, 'clues'));
}

/** Free text, kept as written, except that a standard description is the same in any case. */
function description(code: ClueCode, text: string): string {
  return clueKey(text) === STANDARD_CLUES.get(code) ? clueKey(text) : collapseSpaces(text);
}

function shapeFault({ line, fields, fault }: Row, first: boolean): Fault {
  if (fault) return fault.code === 'bad-encoding' ? fault : tableFault(fault.message);
  const [head = '', text = ''] = fields;
  const advice = 'write a code from 1 to 5 and one description, as in 2,"PLACE"';
  if (!parseClueCode(head) && parseClueCode(text)) return tableFault(`the columns look swapped; ${advice}`);
  const title = first && !/^\d/.test(head) ? ', and may be a title' : '';
  return tableFault(`${quote(line.text)} is not a clue${title}; ${advice}`);
}

function tableFault(message: string): Fault {
  return { code: 'bad-clue-table', message };
}
