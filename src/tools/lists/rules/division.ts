// How the lines of a text are divided into cells. The rules are tried in order, until one of them is sure.
import { clueKey } from '../../../core/clues.ts';
import { unquote } from '../divide.ts';
import { startsInLowerCase, takeSample } from '../measures.ts';
import type { Answer, Division, LayoutOptions, Row, Table } from '../word-list.ts';
import { byPairs, everyCell, FORMS } from './forms.ts';
import { divisionAt, MARKS } from './marks.ts';
import { sampleText, type TextSample } from './text-sample.ts';

/** A separator shows in far fewer rows than the variety of a column does. */
const SAMPLE_ROWS = 200;

export function findDivisions(path: string, table: Table, options: LayoutOptions): Answer<Division>[] {
  const all = takeSample(table.rows(), SAMPLE_ROWS);
  const sample = sampleText(path, all, table.holds === 'items');
  const asked = askedDivision(sample, options);
  if (asked) return [asked];

  const answers: Answer<Division>[] = [];
  for (const rule of [...FORMS, ...MARKS]) {
    const finding = rule(sample) || undefined;
    const allowed = finding?.answers.filter((answer) => suitsOptions(answer, options)) ?? [];
    // A column that is named by one of the keys shows that they are keys, and --by-row asks for lists after colons.
    const asked = allowed.find(
      ({ value }) =>
        value.columnNames?.includes(options.puzzleColumn?.toLowerCase() ?? '') || (options.byRow && value.arrangement),
    );
    if (asked) return [asked];
    answers.push(...allowed);
    if (finding?.isSure && allowed.length > 0) return answers;
  }
  const { puzzleColumn = '1', clueColumn = 'none', byColumn, byRow } = options;
  const isOnlyColumn =
    puzzleColumn === '1' || sample.lines.some((line) => clueKey(unquote(line)) === clueKey(puzzleColumn));
  const needsCells = byColumn || byRow || clueColumn !== 'none' || !isOnlyColumn;
  if (answers.length > 0 && needsCells) return answers;
  if (needsCells) return [divisionAt(commonestSeparator(sample) ?? ',', sample)];
  // `none` would keep the bullets and the names of categories, and with --no-header a title too.
  const isPlain =
    !sample.areItems && sample.body === sample.lines && all.every(({ line, text, label }) => line === text && !label);
  if (answers.length > 0) return [...answers, whole(isPlain ? 'none' : 'items')];
  if (hasStrayCategory(all))
    return [{ ...whole('items'), meaning: 'a word with a colon is a category' }, whole('none')];
  return [{ ...whole('items'), value: { by: 'line' } }];
}

function askedDivision(sample: TextSample, options: LayoutOptions): Answer<Division> | undefined {
  const { delimiter, puzzleColumn, clueColumn, byColumn, byRow } = options;
  if (options.pairs) return byPairs(sample);
  if (delimiter === 'none' || delimiter === 'items') return whole(delimiter);
  if (options.everyCell) return everyCell(delimiter ?? commonestSeparator(sample) ?? 'space', sample);
  if (delimiter === undefined) return undefined;
  // One long line is a run of words, and not a table of one row.
  const cells = sample.lines.length === 1 ? sample.lines[0]?.split(delimiter === 'space' ? /\s+/ : delimiter) : [];
  const isRun =
    Number(cells?.length) > 4 && !delimiter.endsWith(' ') && !(puzzleColumn || clueColumn || byColumn || byRow);
  return isRun ? everyCell(delimiter, sample) : divisionAt(delimiter, sample);
}

function whole(delimiter: 'none' | 'items'): Answer<Division> {
  const value: Division = { by: 'nothing', lastColon: delimiter === 'none' ? 'text' : undefined };
  return { value, options: { delimiter }, meaning: 'each whole line is a puzzle' };
}

/** An option that names a column or an arrangement strikes out the divisions that have none. */
function suitsOptions(
  { value: { by, arrangement }, options: answered }: Answer<Division>,
  options: LayoutOptions,
): boolean {
  const { puzzleColumn, clueColumn, byColumn, byRow } = options;
  if (arrangement) return !puzzleColumn && !clueColumn && !byColumn && (!byRow || arrangement === 'by-row');
  if (by === 'pairs') return !clueColumn && !byColumn && !byRow && !(puzzleColumn && answered.puzzleColumn);
  return by !== 'keys' || !(byColumn || byRow);
}

function commonestSeparator({ lines }: TextSample): string | undefined {
  const counts = [...'\t;,|'].map((mark) => [mark, lines.filter((line) => line.includes(mark)).length] as const);
  return counts.filter(([, count]) => count > 0).sort((one, other) => other[1] - one[1])[0]?.[0];
}

/** In `apple⏎cherry:⏎date`, the colon may be a slip. */
function hasStrayCategory(all: Row[]): boolean {
  const categories = all.filter(({ label }) => label === 'category');
  const [first] = categories;
  return categories.length === 1 && first !== all[0] && startsInLowerCase(first?.line ?? '');
}
