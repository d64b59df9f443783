// Notes that Anki exports as text. Lines such as `#separator:tab` at the top say how to read them.
import { linesOf } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import type { ListOptions, Row, Source } from '../word-list.ts';
import { delimitedTable, findSeparator, maskQuotedCells } from './delimited.ts';
import { askedDelimiter, sampleOf, unquote } from './lines.ts';

const HEADER = /^#(separator|html|columns|tags|deck|notetype|(?:guid|notetype|deck|tags) column):(.*)$/i;
const SEPARATORS: Record<string, string> = { tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' };
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

export function readAnki(file: TextFile, options: ListOptions): Source | undefined {
  const headers = new Map<string, string>();

  for (const { text } of linesOf(sampleOf(file.text))) {
    if (!text.startsWith('#')) break;
    const [, key, value = ''] = HEADER.exec(text) ?? [];
    if (key) headers.set(key.toLowerCase(), value);
  }
  const isAnki = [...headers.keys()].some((key) => /separator|html|column/.test(key));
  if (!isAnki || options.delimiter === 'none') return undefined;

  const named = headers.get('separator')?.replace(/(?<=\w)\W+$/, '') ?? '';
  const declared = Object.hasOwn(SEPARATORS, named.trim().toLowerCase())
    ? SEPARATORS[named.trim().toLowerCase()]
    : named[0];
  const separator = askedDelimiter(options) ?? declared ?? findSeparator(maskQuotedCells(file.text), () => -1) ?? '\t';
  const columnOf = (key: string): number => Number.parseInt(headers.get(`${key} column`) ?? '', 10) - 1;
  const askedFor = [options.puzzleColumn, options.clueColumn].map((column) => Number(column) - 1);
  const ignored = ['guid', 'notetype', 'deck', 'tags'].map(columnOf).filter((column) => !askedFor.includes(column));
  const toText = /^\s*true/i.test(headers.get('html') ?? '') ? htmlToText : (cell: string): string => cell;
  const toFields = (cells: string[]): string[] =>
    cells.map((cell, column) =>
      ignored.includes(column)
        ? ''
        : toText(cell)
            .replace(/\[sound:[^\]]*\]/g, '')
            .trim(),
    );

  const table = delimitedTable(file, separator);
  function* rows(): Generator<Row> {
    for (const row of table.rows()) {
      const deck = row.cells[columnOf('deck')]?.split('::').at(-1);
      if (row.text.startsWith('#')) row.label = 'comment';
      row.cells = toFields(row.cells);
      row.category = deck === 'Default' ? undefined : deck;
      yield row;
    }
  }
  const heading = headers.get('columns')?.split(separator).map(unquote);
  return {
    format: 'an Anki export',
    tables: [{ kind: heading ? 'labelled' : 'grid', rows, heading, puzzlesFirst: true }],
  };
}

/** Drops the tags, with a space for each that breaks the line, and decodes the common entities. */
export function htmlToText(html: string): string {
  const text = html.replace(/<\/?(br|div|p|li|tr|td)\b[^<>]*>/gi, ' ').replace(/<\/?[a-z!][^<>]*>/gi, '');
  return decodeEntities(text).replace(/\s+/g, ' ');
}

export function decodeEntities(text: string): string {
  return text.replace(
    /&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,6}|x[\da-f]{1,5}));/gi,
    (_, name?: string, number?: string) =>
      name ? (ENTITIES[name.toLowerCase()] as string) : String.fromCodePoint(Number(`0${number}`)),
  );
}
