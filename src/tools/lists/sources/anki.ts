// Notes that Anki exports as text. Lines such as `#separator:tab` at the top say how to read them, and no row is a heading.
import { CannotRun } from '../../../core/errors.ts';
import { lineNumberAt } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { divideRows, unquote } from '../divide.ts';
import { sampleOf } from '../measures.ts';
import type { ListOptions, ListSource, Row } from '../word-list.ts';
import { lineRows } from './text.ts';

const HEADER = /^#(separator|html|columns|tags|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)$/i;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', semicolon: ';', comma: ',', pipe: '|', colon: ':', space: ' ' }),
);

export async function readAnki(file: TextFile, options: ListOptions): Promise<ListSource | undefined> {
  const { path, text } = file;
  const headers = new Map<string, string>();
  let firstNote = '';
  for (const row of lineRows(sampleOf(text))) {
    firstNote = row.text;
    if (!firstNote.startsWith('#')) break;
    const [, key, value = ''] = HEADER.exec(firstNote) ?? [];
    if (key) headers.set(key.toLowerCase(), value);
  }
  const isAnki = [...headers.keys()].some((key) => /separator|html|column/.test(key));
  if (!isAnki || options.delimiter) return undefined;
  const cloze = text.search(/\{\{c\d+::/);
  if (cloze >= 0)
    throw new CannotRun(
      `${path}:${lineNumberAt(text, cloze)}: cloze notes are not read; export only the notes that have a front and a back`,
    );

  const named = headers.get('separator') ?? '';
  const declared = SEPARATORS.get(/\w+/.exec(named)?.[0].toLowerCase() ?? '') ?? named[0];
  const separator = declared ?? [...'\t;,|:'].find((one) => firstNote.includes(one)) ?? '\t';
  const columnOf = (key: string): number => Number.parseInt(headers.get(`${key} column`) ?? '', 10) - 1;
  const askedFor = [options.puzzleColumn, options.clueColumn].map((column) => Number(column) - 1);
  const ignored = ['guid', 'notetype', 'deck', 'tags'].filter((key) => !askedFor.includes(columnOf(key)));
  // With no header to say so, Anki too takes a tag as the sign of HTML.
  const isHtml = headers.has('html')
    ? /^\s*true/i.test(headers.get('html') ?? '')
    : /<\/?[a-z][^<>]{0,200}>/i.test(text);
  const toText = isHtml ? await loadHtmlReader() : String;
  const readCell = (cell: string, column: number): string =>
    ignored.map(columnOf).includes(column)
      ? ''
      : toText(cell)
          .replace(/\[sound:[^[\]]*\]/g, '')
          .trim();

  const labelComment = (row: Row): void => {
    if (row.text.startsWith('#')) Object.assign(row, { label: 'comment', line: undefined });
  };
  function* rows(): Generator<Row> {
    for (const row of divideRows(lineRows(text, labelComment), { by: 'separator', separator }, path)) {
      const deck = row.cells[columnOf('deck')]?.split('::').at(-1);
      const unread = ignored.filter((key) => key !== 'deck' && row.cells[columnOf(key)]);
      const category = deck === 'Default' ? undefined : deck;
      yield { ...row, line: undefined, cells: row.cells.map(readCell), unread, category };
    }
  }
  const columnNames = headers.get('columns')?.split(separator).map(unquote);
  return { format: 'an Anki export', tables: [{ rows, labelled: true, columnNames }] };
}

/** Returns a function that drops the tags, with a space for each that breaks the line, and decodes the entities. */
export async function loadHtmlReader(): Promise<(html: string) => string> {
  const { decodeHTMLStrict } = await import('entities/decode');
  return (html) =>
    decodeHTMLStrict(
      html.replace(/<\/?(br|hr|div|p|li|tr|td|h\d)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z!][^<>]*>/gi, ''),
    ).replace(/\s+/g, ' ');
}
