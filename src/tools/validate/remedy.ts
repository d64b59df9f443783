import { type ClueTable, findClue } from '../../core/clues.ts';
import { LONGEST_LINE, nearestPuzzle } from '../../core/rules.ts';
import { commandFor, type Whereabouts } from '../advice.ts';
import { type Row, usedWidth } from '../csv/rows.ts';
import { type Entry, isHeading } from '../set/puzzle-file.ts';
import { goodParts, looksSwapped } from '../set/record-flaws.ts';

/** Stands for what only a person can supply. Left as it is, it is refused. */
const BLANK = '...';

/** The command that mends a bad record. A line that does not decode has none, as its file cannot be rewritten. */
export function remedyFor(
  { number, row, mayBeTitle }: Entry,
  clues: ClueTable,
  where: Whereabouts,
): string | undefined {
  if (row.fault?.code === 'bad-encoding') return undefined;
  // By its text, as removing a title above it would leave its number to a good record.
  if (isHeading(row)) return `delete it with: ${commandFor(['remove', row.fields.slice(0, 2).join(',')], where)}`;

  const [text, typedClue] = likelyCells(row);
  const [puzzle, clueCode] = [nearestPuzzle(text), findClue(clues, typedClue)];
  const kept = goodParts(row, clues);
  const words = [
    ...(kept.puzzle ? [] : ['--text', puzzle ?? BLANK]),
    ...(kept.clueCode ? [] : ['--clue', clueCode ?? BLANK]),
  ];
  const edit = commandFor(['edit', number, ...words], where);
  if (puzzle && clueCode) return `mend it with: ${edit}`;
  if (mayBeTitle) return `if so, delete it with: ${commandFor(['remove', '--number', number], where)}`;
  return `fill in and run: ${edit}`;
}

/** What the row's writer probably meant as its puzzle and its clue. */
function likelyCells({ line, fields }: Row): [string, string] {
  const [first = '', second = ''] = fields;
  if (usedWidth(fields) === 2) return looksSwapped(fields) ? [second, first] : [first, second];
  const cells = line.text.length > LONGEST_LINE ? [] : line.text.replaceAll('"', '').split(/[,;\t]/);
  return usedWidth(cells) > 2 ? ['', ''] : [cells[0] ?? '', cells[1] ?? ''];
}
