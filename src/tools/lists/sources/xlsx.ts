// The sheets of an Excel workbook (.xlsx), which is a zip file of XML. The libraries that read workbooks do not say which
// rows are hidden, or how a date is shown, so this uses one library each for the zip file, the XML and the formats of dates.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Unzip, UnzipInflate } from 'fflate';
import { Parser } from 'saxen';
import ssf from 'ssf';
import { formatNumber } from '../../../core/text/wording.ts';
import { overLimit } from '../measures.ts';

const MOST_MEBIBYTES = 32;
const MOST_CELLS = 5_000_000;
const MOST_COLUMNS = 16_384;
/** A piece of a zip file can grow to a thousand times its size before the total is checked. */
const PIECE_BYTES = 16_384;

/** Rows are numbered from 1, and columns from 0. */
export interface Sheet {
  name: string;
  isHidden: boolean;
  /** The rows that have any value. Each cell is the text that it shows. A formula may lack a saved value. */
  rows: { number: number; isHidden: boolean; cells: string[]; lacksValue: boolean }[];
  hiddenColumns: Set<number>;
  merges: { top: number; left: number; bottom: number; right: number }[];
}

type Attributes = Record<string, string | undefined>;
/** Is called as each element closes, with its own text and its parent's name. */
type Visit = (name: string, attributes: Attributes, text: string, parent: string) => void;

export function readSheets(path: string, bytes: Buffer): Sheet[] {
  const parts = unpackXml(path, bytes);
  const eachElement = (part: string, visit: Visit): void =>
    parseXml(legacyHookDecode(parts.get(part.toLowerCase()) ?? new Uint8Array()), visit);
  const links: Attributes[] = [];
  eachElement('xl/_rels/workbook.xml.rels', (_, attributes) => links.push(attributes));
  const partOf = (link: Attributes | undefined): string => link?.Target?.replace(/^(\/xl\/)?/, 'xl/') ?? '';
  const partFor = (type: string): string => partOf(links.find(({ Type }) => Type?.endsWith(type)));

  const strings: string[] = [];
  let pieces = '';
  eachElement(partFor('/sharedStrings'), (name, _, text, parent) => {
    // The text inside rPh is only a guide to pronunciation.
    if (name === 't' && parent !== 'rPh') pieces += text;
    if (name !== 'si') return;
    strings.push(pieces);
    pieces = '';
  });
  const codes: Attributes = { ...ssf.get_table() };
  const formats: string[] = [];
  eachElement(partFor('/styles'), (name, { numFmtId = '0', formatCode }, _, parent) => {
    if (name === 'numFmt' && parent === 'numFmts') codes[numFmtId] = formatCode;
    if (name === 'xf' && parent === 'cellXfs') formats.push(codes[numFmtId] ?? '');
  });

  let date1904 = false;
  const show = ({ t: type, s: style }: Attributes, value: string): string => {
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
    const format = formats[Number(style)] ?? '';
    if (type === 'd' && ssf.is_date(format)) return ssf.format(format, toSerialDay(value));
    if ((type ?? 'n') !== 'n' || value === '') return value;
    return ssf.is_date(format) ? ssf.format(format, Number(value), { date1904 }) : String(Number(value));
  };
  const sheets: Sheet[] = [];
  let cellsLeft = MOST_CELLS;
  const spend = (cells: number): void => {
    cellsLeft -= cells;
    if (!(cellsLeft >= 0)) throw overLimit(path, `${formatNumber(MOST_CELLS)} cells`, 'delete any far from the list');
  };
  eachElement('xl/workbook.xml', (name, attributes) => {
    if (name === 'workbookPr') date1904 = isTrue(attributes.date1904);
    if (name !== 'sheet') return;
    const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
    const sheet: Sheet = {
      name: attributes.name ?? '',
      isHidden: /hidden/i.test(attributes.state ?? ''),
      rows: [],
      hiddenColumns: new Set(),
      merges: [],
    };
    const link = links.find(({ Id }) => Id === id);
    if (link?.Type?.endsWith('/worksheet')) eachElement(partOf(link), makeSheetReader(sheet, show, spend));
    sheets.push(sheet);
  });
  if (sheets.length === 0) throw new Error('it has no sheets');
  return sheets;
}

/** A row or a cell that does not say where it is follows the one before it. */
function makeSheetReader(
  sheet: Sheet,
  show: (cell: Attributes, value: string) => string,
  spend: (cells: number) => void,
): Visit {
  let [number, column] = [0, -1];
  let cells: string[] = [];
  let value = '';
  let [hasFormula, lacksValue] = [false, false];
  return (name, attributes, text, parent) => {
    if (name === 'v' || (name === 't' && parent !== 'rPh')) value += text;
    else if (name === 'f' && parent === 'c') hasFormula = true;
    else if (name === 'c') {
      column = attributes.r ? parseReference(attributes.r).column : column + 1;
      // A formula whose result is an empty text says that it is one.
      lacksValue ||= hasFormula && value === '' && attributes.t !== 'str';
      const shown = show(attributes, value);
      if (shown && column >= cells.length) spend(column + 1 - cells.length);
      while (shown && cells.length < column) cells.push('');
      if (shown)
        cells[column] = shown.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
      [value, hasFormula] = ['', false];
    } else if (name === 'row') {
      number = Number(attributes.r ?? number + 1);
      if (cells.length > 0 || lacksValue)
        sheet.rows.push({ number, isHidden: isTrue(attributes.hidden), cells, lacksValue });
      [cells, column, lacksValue] = [[], -1, false];
    } else if (name === 'col' && isTrue(attributes.hidden)) {
      const [first, last] = [Math.max(1, Number(attributes.min)), Math.min(Number(attributes.max), MOST_COLUMNS)];
      spend(Math.max(0, last - first + 1));
      for (let at = first; at <= last; at++) sheet.hiddenColumns.add(at - 1);
    } else if (name === 'mergeCell') {
      const [from = '', to = from] = (attributes.ref ?? '').split(':');
      const [start, end] = [parseReference(from), parseReference(to)];
      sheet.merges.push({ top: start.row, left: start.column, bottom: end.row, right: end.column });
    }
  };
}

/** A few programs write a date or a time in ISO form. Excel counts days from 30 December 1899. */
function toSerialDay(iso: string): number {
  const full = iso.replace(/^T?(?=\d\d:)/, '1899-12-30T').replace(/(?<=T.*\d)$/, 'Z');
  return (Date.parse(full) - Date.UTC(1899, 11, 30)) / 86_400_000;
}

function isTrue(value: string | undefined): boolean {
  return value === '1' || value === 'true';
}

/** Reads a reference such as B7. */
function parseReference(reference: string): { row: number; column: number } {
  const [, letters = 'A', row] = /^([A-Z]+)(\d+)$/.exec(reference) ?? [];
  return {
    row: Number(row),
    column: [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  };
}

/** Some programs give every element a prefix, which is dropped. */
function parseXml(xml: string, visit: Visit): void {
  const open: { name: string; attributes: Attributes; text: string }[] = [];
  const parser = new Parser()
    .on('openTag', (name, getAttributes, decode) => {
      const attributes = getAttributes();
      for (const key in attributes) attributes[key] = decode(attributes[key] as string);
      open.push({ name: name.slice(name.indexOf(':') + 1), attributes, text: '' });
    })
    .on('text', (text, decode) => {
      const element = open.at(-1);
      if (element) element.text += decode(text);
    })
    .on('closeTag', () => {
      const { name, attributes, text } = open.pop() as (typeof open)[number];
      visit(name, attributes, text, open.at(-1)?.name ?? '');
    });
  if (xml) parser.parse(xml);
}

/** Counts the bytes as they are unpacked, because the sizes that a zip file declares can be false. */
function unpackXml(path: string, bytes: Buffer): Map<string, Buffer> {
  const parts = new Map<string, Buffer>();
  let size = 0;
  const unzip = new Unzip((part) => {
    if (!/\.(xml|rels)$/.test(part.name)) return;
    const pieces: Uint8Array[] = [];
    part.ondata = (error, piece, isLast) => {
      if (error) throw error;
      size += piece.length;
      if (size > MOST_MEBIBYTES * 2 ** 20) throw overLimit(path, `${MOST_MEBIBYTES} MiB when unpacked`);
      pieces.push(piece);
      if (isLast) parts.set(part.name.toLowerCase(), Buffer.concat(pieces));
    };
    part.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    unzip.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  return parts;
}
