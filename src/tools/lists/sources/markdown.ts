// Markdown: list items and table rows are entries, headings are categories, and the rest is prose.
import type { Lexer, Token, Tokens } from 'marked';
import { CannotRun } from '../../../core/errors.ts';
import { LONGEST_LINE } from '../../../core/rules.ts';
import { formatNumber } from '../../../core/text/wording.ts';
import { textProblem } from '../../csv/rows.ts';
import { lineNumberAt, linesOf } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { namesAnyList } from '../headings.ts';
import { isDefinition, isSentence, mostly, nearlyAll } from '../measures.ts';
import type { ListOptions, Row, Source, Table } from '../word-list.ts';
import { decodeEntities, htmlToText } from './anki.ts';
import { splitAtDash } from './hints.ts';
import { askedDelimiter, isComment, sampleOf } from './lines.ts';

const MOST_MEBIBYTES = 8;
const MOST_LINES = 200_000;
/** The lexer's time grows with the square of the number of marks in a line. */
const MOST_MARKS = 40;
const FRONT_MATTER = /^---[ \t]*\r?\n(?:[\w#-].*\r?\n|[ \t].*\r?\n|\r?\n){0,200}?---[ \t]*\r?\n/;

/** What shows Markdown under any name: the rule below a table's heading, or an item that starts in bold. */
const SIGNS = /^ *\|? *:?-{3,}:? *\|[-:| ]*$|^ *(?:[-*+]|\d+\.) \*\*/m;
const BOLD_START = /^(\*\*|__)(.+?)\1(.*)$/;

/** The rows found so far, by line. A line that has none is prose. */
interface Document {
  lexer: Lexer;
  lines: string[];
  rows: Map<number, Row>;
  /** The heading of each table, by the line where it starts. Undefined marks the end of a table. */
  tables: Map<number, string[] | undefined>;
  wholeLines: boolean;
  /** Some item has a hint after a dash or a colon. With `wholeLines` it is not divided there. */
  hasHints: boolean;
}

export async function readMarkdown(file: TextFile, options: ListOptions): Promise<Source | undefined> {
  const sample = sampleOf(file.text);
  const hasPreamble = FRONT_MATTER.test(sample) || /^\s*<!--[^>]*-->\s*[^<\s]/.test(sample);
  const isMarkdown =
    /\.(md|markdown)$/i.test(file.path) || SIGNS.test(sample) || (hasPreamble && !/\.ya?ml$/i.test(file.path));
  const hasMarkup = hasPreamble || /^ *([-*+] |\d+[.)] |#+ |\*\*|__)|\|/m.test(sample);
  if (!isMarkdown || !hasMarkup || options.pairs || askedDelimiter(options)) return undefined;
  if (file.text.length > MOST_MEBIBYTES * 2 ** 20 || lineNumberAt(file.text, file.text.length) > MOST_LINES) {
    const limit = `${MOST_MEBIBYTES} MiB or ${formatNumber(MOST_LINES)} lines`;
    throw new CannotRun(`${file.path} is over the limit of ${limit} for Markdown; split it, or save it as CSV`);
  }

  const { Lexer } = await import('marked');
  const lines = Array.from(linesOf(file.text), ({ text }) => text);
  const document: Document = {
    lexer: new Lexer(),
    lines,
    rows: new Map(),
    tables: new Map(),
    wholeLines: Boolean(options.wholeLines),
    hasHints: false,
  };
  const blocks = splitBlocks(document, FRONT_MATTER.exec(sample)?.[0].split('\n').length ?? 1, file);
  if (!readBlocks(blocks, document, hasPreamble)) return undefined;
  labelHeadings(blocks, document);
  return {
    format: document.hasHints ? 'a Markdown list with hints' : 'Markdown',
    tables: makeTables(document, file),
    keptWhole: options.wholeLines && document.hasHints,
    options: { delimiter: 'auto' },
  };
}

interface Block {
  token: Token;
  line: number;
}

/** The top-level blocks from this line on. */
function splitBlocks({ lexer, lines }: Document, firstLine: number, { path }: TextFile): Block[] {
  // The lexer recurses into quotes and lists, and is slow on long lines, which hold no puzzle anyway.
  const tooDeep = lines.findIndex((line) => /^(?:[ \t]{0,4}(?:>|[-*+] |\d+[.)] )){33}|^[ \t]{200,}\S/.test(line));
  if (tooDeep >= 0) throw new CannotRun(`${path}:${tooDeep + 1}: Markdown is nested too deeply here; flatten it`);
  const text = lines.slice(firstLine - 1).map((line) => line.slice(0, LONGEST_LINE + 1));
  let line = firstLine;
  return lexer.blockTokens(text.join('\n'), []).map((token) => {
    const block = { token, line: findLine(lines, token.raw, line) };
    line = block.line + token.raw.trim().split('\n').length - 1;
    return block;
  });
}

/** The first line, from this one on, at which a token starts. The lexer does not record it. */
function findLine(lines: string[], raw: string, from: number): number {
  const start = (raw.trimStart().split('\n', 1)[0] ?? '').replace(/\s+/g, '');
  for (let line = from; line <= lines.length; line++) {
    if (lines[line - 1]?.replace(/\s+/g, '').includes(start)) return line;
  }
  return from;
}

/** Adds the entries to the document. Returns false if the file has none, and is a plain list. */
function readBlocks(blocks: Block[], document: Document, hasPreamble: boolean): boolean {
  const { rows } = document;
  const paragraphs = blocks.filter(({ token }) => token.type === 'paragraph');
  const prose = paragraphs.flatMap(({ token, line }) =>
    token.raw
      .trim()
      .split('\n')
      .map((text, index) => ({ text, line: line + index })),
  );
  for (const { token, line } of blocks) {
    if (token.type === 'list') readItems(token as Tokens.List, line, document);
    if (token.type === 'table') readTable(token as Tokens.Table, line, document);
  }
  // A glossary may have no list at all: each term is in bold at the start of a line, or is a heading above a sentence.
  const inBold = prose.filter(({ text }) => BOLD_START.exec(text)?.[3]?.trim());
  if (inBold.length > Math.max(1, rows.size))
    for (const { text, line } of inBold) addEntry(document, line, splitItem(text, false, document));
  const defined =
    paragraphs.length < 3
      ? []
      : blocks
          .filter(({ token }) => token.type !== 'space')
          .flatMap((block, index, all) => {
            const next = all[index + 1]?.token;
            return block.token.type === 'heading' && next?.type === 'paragraph' && isDefinition(next.raw)
              ? { ...block, hint: next.raw }
              : [];
          });
  if (rows.size === 0 && defined.length > 2) {
    for (const { token, line, hint } of defined) {
      const term = toPlainText((token as Tokens.Heading).text, document).replace(/^\d+[.)] /, '');
      if ((token as Tokens.Heading).depth > 1 || defined.every((one) => (one.token as Tokens.Heading).depth === 1))
        addEntry(document, line, [term, toPlainText(hint, document)]);
    }
  }
  const words = prose.filter(({ text }) => !isSentence(text) && !/^\W|:\W*$/.test(text));
  if (rows.size > 0 && (rows.size > words.length || document.tables.size > 0)) return true;
  if (hasPreamble) for (const { text, line } of words) addEntry(document, line, [toPlainText(text, document)]);
  return hasPreamble;
}

function readItems({ items }: Tokens.List, firstLine: number, document: Document, category?: string): void {
  const ownText = ({ tokens }: Tokens.ListItem): string =>
    (tokens.find(({ type }) => type === 'text' || type === 'paragraph')?.raw ?? '').replace(/^\[[ xX]\] /, '').trim();
  const texts = items.map(ownText);
  const hasHints = mostly(texts, (text) => BOLD_START.exec(text)?.[3]?.trim() || splitHint(text).length > 1);
  let line = firstLine - 1;
  for (const [index, item] of items.entries()) {
    const [text = '', ...moreLines] = (texts[index] ?? '').split('\n');
    const start = findLine(document.lines, item.raw, line + 1);
    line = start + item.raw.trimEnd().split('\n').length - 1;
    // A link to a heading is part of a table of contents.
    if (!text || /^\[[^\]]*\]\(#[^)]*\)$/.test(text)) continue;
    const cells = splitItem(text, hasHints, document);
    const inner = item.tokens.find((token): token is Tokens.List => token.type === 'list');
    const innerTexts = inner?.items.map(ownText) ?? [];
    if (
      inner &&
      cells.length === 1 &&
      !mostly(innerTexts, (one) => isSentence(splitHint(one)[0] ?? '') || /^\W*(meaning|definition)/i.test(one))
    ) {
      const name = (cells[0] ?? '').replace(/:$/, '');
      document.rows.set(start, { place: start, text: '', cells, label: 'category' });
      readItems(inner, start + 1, document, name);
      continue;
    }
    // What is written below a word is its hint.
    const below = moreLines.length > 0 ? moreLines.join(' ') : (innerTexts[0] ?? '');
    addEntry(document, start, cells.length > 1 ? cells : [...cells, toPlainText(below, document)], category);
  }
}

function splitHint(text: string): string[] {
  const [, puzzle, hint] = /^([^:]+): +(\S.*)$/.exec(text) ?? [];
  const dashed = splitAtDash(text);
  return puzzle && hint && puzzle.length <= (dashed[0]?.length ?? 0) ? [puzzle, hint] : dashed;
}

/** Text in bold at the start is the puzzle, and the rest is its hint. */
function splitItem(markdown: string, hasHints: boolean, document: Document): string[] {
  const [, , bold, rest = ''] = BOLD_START.exec(markdown) ?? [];
  if (bold && (/^(\W|$)/.test(rest) || /\W$/.test(bold))) {
    const hint = toPlainText(rest, document).replace(/^[-–—=:,\s]+/, '');
    return [toPlainText(bold, document).replace(/ ?[-–—=:]$/, ''), hint].filter(Boolean);
  }
  const text = toPlainText(markdown, document);
  const cells = hasHints ? splitHint(text) : [text];
  document.hasHints ||= cells.length > 1;
  return document.wholeLines ? [text] : cells;
}

function addEntry({ rows }: Document, line: number, cells: string[], category?: string): void {
  rows.set(line, { place: line, text: '', cells, bare: true, category });
}

function readTable({ header, rows: body }: Tokens.Table, line: number, document: Document): void {
  const toCells = (cells: Tokens.TableCell[]): string[] =>
    cells.map(({ text }) => toPlainText(text, document).replace(/^[-–—]$/, ''));
  document.tables.set(line, toCells(header));
  for (const place of [line, line + 1]) document.rows.set(place, { place, text: '', cells: [], label: 'heading' });
  for (const [index, cells] of body.entries())
    document.rows.set(line + index + 2, { place: line + index + 2, text: '', cells: toCells(cells) });
  document.tables.set(line + body.length + 2, undefined);
}

/** A heading is the category of the entries below it, unless it is the only one above them all. */
function labelHeadings(blocks: Block[], document: Document): void {
  const headings = blocks.filter(({ token, line }) => token.type === 'heading' && !document.rows.has(line));
  const entryLines = [...document.rows.keys()];
  const [first, last] = [
    entryLines.reduce((one, other) => Math.min(one, other), Infinity),
    entryLines.reduce((one, other) => Math.max(one, other), 0),
  ];
  const areSeveral =
    headings.filter(({ line }) => line < last).length > 1 || headings.some(({ line }) => line > first && line < last);
  for (const [index, { token, line }] of headings.entries()) {
    const name = toPlainText((token as Tokens.Heading).text, document);
    const isTitle =
      !areSeveral ||
      (index === 0 && (token as Tokens.Heading).depth < ((headings[1]?.token as Tokens.Heading)?.depth ?? 0));
    const label = isTitle ? 'title' : 'category';
    document.rows.set(line, { place: line, text: '', cells: [name], label, category: namesAnyList(name) ? '' : name });
  }
}

/** Gives every line a row, and starts a new table wherever the columns change. */
function makeTables({ lines, rows, tables }: Document, file: TextFile): Table[] {
  const parts: { heading?: string[]; rows: Row[] }[] = [{ rows: [] }];
  let category = '';
  for (const [index, text] of lines.entries()) {
    if (tables.has(index + 1)) parts.push({ heading: tables.get(index + 1), rows: [] });
    const row: Row = rows.get(index + 1) ?? { place: index + 1, text, cells: [text], label: 'other' };
    if (row.label === 'category') category = row.category ?? category;
    if (text.trim())
      parts.at(-1)?.rows.push({ ...row, text, category: row.category ?? category, problem: textProblem(text, file) });
  }
  const filled = lines.filter((line) => line.trim() && !isComment(line));
  const startsWithBar = nearlyAll(filled, (line) => line.trimStart().startsWith('|'));
  return parts.map(({ heading, rows }) => ({
    kind: 'labelled',
    heading,
    rows: () => rows,
    puzzlesFirst: true,
    startsWithBar,
  }));
}

function toPlainText(markdown: string, { lexer }: Document): string {
  const join = (tokens: Token[]): string =>
    tokens
      .map((token) => {
        if (token.type === 'image') return '';
        if (token.type === 'html' || token.type === 'br')
          return htmlToText(token.raw) || (token.type === 'br' ? ' ' : '');
        if ('tokens' in token && token.tokens) return join(token.tokens);
        return token.type === 'text' ? decodeEntities(token.raw) : 'text' in token ? token.text : '';
      })
      .join('');
  const marks = markdown.split(/[*_`[<&~\\]/, MOST_MARKS + 2).length - 1;
  const text = marks > 0 && marks <= MOST_MARKS ? join(lexer.inlineTokens(markdown)) : markdown.replace(/[*_`]/g, '');
  return text.replace(/\s+/g, ' ').trim();
}
