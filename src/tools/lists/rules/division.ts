// How the lines of a text are divided into cells. The rules are tried in order, until one of them is sure.
import { clueKey } from '../../../core/clues.ts';
import { declaredSeparator } from '../../csv/dialect.ts';
import { unquote } from '../divide.ts';
import { startsInLowerCase, takeSample } from '../measures.ts';
import type { Answer, Division, LayoutOptions, Row, Table } from '../word-list.ts';
import { byPairs, everyCell, FORMS } from './forms.ts';
import { divisionAt, findMarks } from './marks.ts';
import { sampleText } from './text-sample.ts';

/** A separator shows in far fewer rows than the variety of a column does. */
const SAMPLE_ROWS = 200;

export function findDivisions(path: string, table: Table, options: LayoutOptions): Answer<Division>[] {
  const all = takeSample(table.rows(), SAMPLE_ROWS);
  const sample = sampleText(path, all, table.holds === 'items');
  const {
    delimiter = declaredSeparator(all[0]?.text ?? ''),
    puzzleColumn = '1',
    clueColumn = 'none',
    byColumn,
    byRow,
  } = options;
  const likeliest = [...'\t;,|'].find(
    (mark) => sample.lines.filter((line) => line.includes(mark)).length * 3 >= sample.lines.length,
  );
  if (options.pairs) return [byPairs(sample)];
  if (delimiter === 'none' || delimiter === 'items') return [whole(delimiter)];
  if (options.everyCell) return [everyCell(delimiter ?? likeliest ?? 'space')];
  if (delimiter) return [divisionAt(delimiter, sample)];

  const answers: Answer<Division>[] = [];
  for (const finding of [...FORMS.flatMap((form) => form(sample) || []), ...findMarks(sample)]) {
    const { columnNames, arrangement } = finding.value;
    // A column that is named by one of the keys shows that they are keys, and --by-row asks for lists after colons.
    if (columnNames?.includes(puzzleColumn.toLowerCase()) || (byRow && arrangement === 'by-row')) return [finding];
    if (!suitsOptions(finding, options)) continue;
    const isOnlyMark = finding.isSure && answers.length === 0 && finding.options.delimiter;
    answers.push(isOnlyMark ? { ...finding, value: { ...finding.value, hasStrayDashes: true } } : finding);
    if (finding.isSure) return answers;
  }
  const isOnlyColumn =
    puzzleColumn === '1' || sample.lines.some((line) => clueKey(unquote(line)) === clueKey(puzzleColumn));
  if (byColumn || byRow || clueColumn !== 'none' || !isOnlyColumn)
    return answers.length > 0 ? answers : [divisionAt(likeliest ?? ',', sample)];
  // `none` would keep the bullets and the names of categories, and with --no-header a title too.
  const isPlain =
    all.length === sample.lines.length && all.every(({ line, text }) => line === text) && !sample.areItems;
  if (answers.length > 0) return [...answers, whole(isPlain ? 'none' : 'items')];
  if (hasStrayCategory(all))
    return [{ ...whole('items'), meaning: 'a word with a colon is a category' }, whole('none')];
  return [{ ...whole('items'), value: { by: 'line', hasStrayDashes: true } }];
}

function whole(delimiter: 'none' | 'items'): Answer<Division> {
  const value: Division = { by: 'nothing', lastColon: delimiter === 'none' ? 'text' : undefined };
  return { value, options: { delimiter }, meaning: 'each whole line is a puzzle' };
}

/** An option that names a column or an arrangement strikes out the divisions that have none. */
function suitsOptions(
  { value, options: own }: Answer<Division>,
  { puzzleColumn, clueColumn, byColumn, byRow }: LayoutOptions,
): boolean {
  if (value.arrangement) return !(puzzleColumn || clueColumn || byColumn || byRow);
  if (value.by === 'pairs') return !(clueColumn || byColumn || byRow || (puzzleColumn && own.puzzleColumn));
  return value.by !== 'keys' || !(byColumn || byRow);
}

/** In `apple⏎cherry:⏎date`, the colon may be a slip. */
function hasStrayCategory(all: Row[]): boolean {
  const [first, another] = all.filter(({ label }) => label === 'category');
  return !another && first !== all[0] && startsInLowerCase(first?.line ?? '');
}
