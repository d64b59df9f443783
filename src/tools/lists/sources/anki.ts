// Notes that Anki exports as text. Lines such as `#separator:tab` at the top say how to read them, and no row is a heading.
import { CannotRun } from '../../../core/errors.ts';
import { lineNumberAt } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { divideRows, unquote } from '../divide.ts';
import { sampleOf } from '../sample.ts';
import type { ListOptions, ListSource, Row } from '../word-list.ts';
import { lineRows, loadHtmlReader } from './text.ts';

const SEPARATORS = Object.entries({ tab: '\t', semicolon: ';', comma: ',', pipe: '|', colon: ':', space: ' ' });

export async function readAnki({ path, text }: TextFile, options: ListOptions): Promise<ListSource | undefined> {
  const [, headers = '', firstNote = ''] = /^\s*((?:#.*\s+)*)(.*)/.exec(sampleOf(text)) ?? [];
  const header = (key: string): string | undefined => new RegExp(`^#${key}:(.*)`, 'im').exec(headers)?.[1];
  if (!/^#(separator|html|columns|\w+ column):/im.test(headers) || options.delimiter) return undefined;
  const cloze = text.search(/\{\{c\d+::/);
  if (cloze >= 0)
    throw new CannotRun(
      `${path}:${lineNumberAt(text, cloze)}: cloze notes are not read; export only the notes that have a front and a back`,
    );

  const named = header('separator') ?? '';
  const declared = SEPARATORS.find(([name]) => named.toLowerCase().includes(name))?.[1];
  const separator = declared ?? named[0] ?? [...'\t;,|:'].find((one) => firstNote.includes(one)) ?? '\t';
  const askedFor = [options.puzzleColumn, options.clueColumn].map((column) => Number(column) - 1);
  const [deck = -1, ...details] = ['deck', 'guid', 'notetype', 'tags'].map(
    (key) => Number.parseInt(header(`${key} column`) ?? '0', 10) - 1,
  );
  // With no header to say so, Anki too takes a tag as the sign of HTML.
  const isHtml = header('html')?.toLowerCase().includes('true') ?? /<\/?[a-z][^<>]{0,200}>/i.test(text);
  const toText = isHtml ? await loadHtmlReader() : String;
  // A cell that is no text cannot be taken for a puzzle or a clue, and is reported as not used.
  const readCell = (cell: string, column: number): string => {
    if (askedFor.includes(column) || ![deck, ...details].includes(column))
      return toText(cell.replace(/\[sound:[^[\]]*\]/g, '')).trim();
    return cell && column !== deck ? '…' : '';
  };

  const labelComment = (row: Row): void => {
    if (row.text.startsWith('#')) row.label = 'comment';
  };
  function* rows(): Generator<Row> {
    for (const row of divideRows(lineRows(text, labelComment), { by: 'separator', separator }, path)) {
      const category = row.cells[deck]?.replace(/^.*::|^Default$/, '');
      yield { ...row, line: undefined, cells: row.cells.map(readCell), category };
    }
  }
  const columnNames = header('columns')?.split(separator).map(unquote);
  return { format: 'an Anki export', tables: [{ rows, labelled: true, columnNames }] };
}
