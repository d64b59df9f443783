// How the lines of a text are divided into cells. The rules are tried in order, until one of them is sure.
import { clueKey } from '../../../core/clues.ts';
import { declaredSeparator } from '../../csv/dialect.ts';
import { unquote } from '../divide.ts';
import { hasTitleWords } from '../headings.ts';
import { standsApart, takeSample } from '../sample.ts';
import type { Answer, Division, LayoutOptions, Row, Table, TextSample } from '../word-list.ts';
import { byPairs, everyCell, FORMS } from './forms.ts';
import { divisionAt, findMarks } from './marks.ts';

/** A separator shows in far fewer rows than the variety of a column does. */
const SAMPLE_ROWS = 200;
const QUOTED = /(?<=(?:^|[\t;,|:]) ?)"[^"]*(?:""[^"]*)*"(?= *(?:$|[\t;,|:]))|"[^"\n]*"/gm;

export const WHOLE_LINES: Answer<Division> = {
  value: { by: 'nothing' },
  options: { delimiter: 'items' },
  meaning: 'each whole line is a puzzle',
};

export function findDivisions(path: string, table: Table, options: LayoutOptions): Answer<Division>[] {
  const all = takeSample(table.rows(), SAMPLE_ROWS);
  const sample = sampleText(path, all, table.holds === 'items');
  const { lines } = sample;
  const { puzzleColumn = '1', clueColumn = 'none', arrangement } = options;
  const delimiter = options.delimiter ?? declaredSeparator(all[0]?.text ?? '');
  const likeliest = [...'\t;,|'].find((mark) => lines.filter((line) => line.includes(mark)).length * 3 >= lines.length);
  if (arrangement === 'pairs') return [byPairs(sample)];
  if (delimiter === 'none' || delimiter === 'items') return [WHOLE_LINES];
  if (arrangement === 'every-cell') return [everyCell(delimiter ?? likeliest ?? 'space')];
  if (delimiter) return [divisionAt(delimiter, sample)];

  const answers: Answer<Division>[] = [];
  for (const finding of [...FORMS.flatMap((form) => form(sample) || []), ...findMarks(sample)]) {
    const { columnNames, arrangement: own } = finding.value;
    // A column that is named by one of the keys shows that they are keys, and --by-row asks for lists after colons.
    if (columnNames?.includes(puzzleColumn.toLowerCase()) || (own && own === arrangement)) return [finding];
    if (!suitsOptions(finding, options)) continue;
    const isOnlyMark = finding.isSure && answers.length === 0 && finding.options.delimiter;
    answers.push(isOnlyMark ? { ...finding, value: { ...finding.value, hasStrayDashes: true } } : finding);
    if (finding.isSure) return answers;
  }
  const isOnlyColumn = puzzleColumn === '1' || lines.some((line) => clueKey(unquote(line)) === clueKey(puzzleColumn));
  if (arrangement || clueColumn !== 'none' || !isOnlyColumn)
    return answers.length > 0 ? answers : [divisionAt(likeliest ?? ',', sample)];
  return [...answers, { ...WHOLE_LINES, value: { by: 'nothing', hasStrayDashes: answers.length === 0 } }];
}

function sampleText(path: string, all: Row[], areItems: boolean): TextSample {
  const rows = all.filter(({ line, label }) => line !== undefined && !label);
  const masked = rows
    .map(({ line = '' }) => line.trimStart())
    .join('\n')
    .replace(QUOTED, (cell) => cell.replace(/[^\p{L}\d" ]/gu, '.'))
    // Marks that hug a word, as in `The ==otter== swims`, are markup and divide nothing.
    .replace(/(?<!\S)(==|~~|\*\*|__)(\S.{0,60}?)\1/g, '$2');
  const first = rows[0]?.text ?? '';
  const hasTitle = rows.length > 1 && (hasTitleWords(first) || first.includes('___') || standsApart(rows));
  return { rows, lines: masked.split('\n').slice(Number(hasTitle)), areItems, isCsv: /\.csv$/i.test(path) };
}

/** An option that names a column or an arrangement strikes out the divisions that have none. */
function suitsOptions({ value, options: own }: Answer<Division>, options: LayoutOptions): boolean {
  const { puzzleColumn, clueColumn, arrangement } = options;
  if (value.arrangement) return !(puzzleColumn || clueColumn || arrangement);
  if (value.by === 'pairs') return !(clueColumn || arrangement || (puzzleColumn && own.puzzleColumn));
  return value.by !== 'keys' || !arrangement;
}
