// Markdown: list items and table rows are entries, headings are categories, and the rest is prose.
import type { Lexer, Token, Tokens } from 'marked';
import { CannotRun } from '../../../core/errors.ts';
import { formatNumber } from '../../../core/text/wording.ts';
import { endOfBody, lineNumberAt } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { SPACED_DASH } from '../divide.ts';
import { findTextFault } from '../faults.ts';
import { namesAnyList } from '../headings.ts';
import {
  isDefinition,
  isSentence,
  mostly,
  overLimit,
  sampleOf,
  startsInLowerCase,
  startsLikeHint,
} from '../measures.ts';
import { type ListOptions, type ListSource, makeRow, type Row, type Table } from '../word-list.ts';
import { loadHtmlReader } from './anki.ts';
import { readText, withPlainLineBreaks } from './text.ts';

const MOST_MEBIBYTES = 8;
const MOST_LINES = 200_000;
/** The lexer's time grows with the square of the number of marks in a line. */
const MOST_MARKS = 40;
const FRONT_MATTER = /^---[ \t]*\n(?:[\w#-].*\n|[ \t].*\n|\n){0,200}?---[ \t]*\n/;
/** What shows Markdown under any name: the rule below a table's heading, or an item that starts in bold. */
const SIGNS = /^ *(?:\| *)?:?-{3,}:? *\|[-:| ]*$|^ *(?:[-*+]|\d+\.) \*\*/m;
const BOLD_START = /^(\*{1,3}|_{1,3}|`)(.+?)\1(.*)$/;

/** A row, and what Markdown took it for. `content` is its text without the mark of a heading or an item. */
type Block = Row & {
  kind: 'heading' | 'item' | 'prose' | 'names' | 'cells' | 'quoted' | 'other';
  content: string;
  depth?: number;
};

type ToText = (markdown: string) => string;

export async function readMarkdown(file: TextFile, options: ListOptions): Promise<ListSource | undefined> {
  const { path } = file;
  const sample = sampleOf(file.text).replace(/\r\n?/g, '\n');
  const frontMatter = /\.ya?ml$/i.test(path) ? '' : (FRONT_MATTER.exec(sample)?.[0] ?? '');
  const hasPreamble = frontMatter !== '' || /^\s*<!--[^>]*-->\s*[^<\s]/.test(sample);
  if (!(/\.(md|markdown)$/i.test(path) || SIGNS.test(sample) || hasPreamble) || options.delimiter === 'none')
    return undefined;
  const body = file.text.slice(0, endOfBody(file.text)).replace(/\r\n?/g, '\n');
  // Text from a web page has no-break spaces, and Markdown does not take a mark before one for a bullet.
  const text = withPlainLineBreaks(body).replace(/\p{Zs}/gu, ' ');
  checkLimits(path, text);

  const lexer = new (await import('marked')).Lexer();
  const tokens = lexer.blockTokens(text.slice(frontMatter.length), lexer.tokens);
  const toText = makeInlineReader(lexer, await loadHtmlReader());
  const blocks = [...readBlocks(tokens, frontMatter.split('\n').length, toText)];
  if (frontMatter) blocks.unshift(makeBlock('other', 1, frontMatter.trim()));
  // One dash in a plain list does not make the other words prose.
  const words = blocks.filter(
    ({ kind, content }) => kind === 'prose' && !isSentence(content) && !content.endsWith(':'),
  );
  const isText =
    !blocks.some(({ kind }) => kind === 'names') && blocks.filter(({ label }) => !label).length <= words.length;
  labelHeadings(blocks, toText, ({ kind, label }) => !label || (isText && kind === 'prose'));
  if (!isText) return { format: 'Markdown', tables: makeTables(blocks) };
  const quoted = blocks.find(({ kind, text }) => kind === 'quoted' && countWordedLines(text) > words.length);
  if (quoted)
    throw new CannotRun(
      `${path}:${quoted.place}: this code or quotation is longer than any list here; if it holds the words, save its lines alone as a .txt file`,
    );
  return readText({ path, text: toPlainText(text, blocks, toText) }, options);
}

/** Counts the lines that have a letter, without a fence. */
function countWordedLines(text: string): number {
  return text.match(/^(?! *(?:```|~~~)).*\p{L}/gmu)?.length ?? 0;
}

/** The lexer calls itself for each level of nesting, is slow on a long item, and fills each row of a table to its full width. */
function checkLimits(path: string, text: string): void {
  if (text.length > MOST_MEBIBYTES * 2 ** 20 || lineNumberAt(text, text.length) > MOST_LINES)
    throw overLimit(path, `${MOST_MEBIBYTES} MiB or ${formatNumber(MOST_LINES)} lines for Markdown`);
  const limits = {
    '32 levels of nesting': /^(?![-* ]*$)(?:(?: *(?:>|[-*+] |\d{1,9}[.)] )){33}| {129,}[-*+\d])/m,
    '5,000 lines in one item': /^ *(?:[-*+]|\d+[.)]) .*\n(?:(?! *(?:[-*+]|\d+[.)]) ).+\n){5000}/m,
    '200 columns': /^ *\|?(?:[-: ]+\|){200}[-: ]/m,
  };
  for (const [limit, pattern] of Object.entries(limits)) {
    const at = text.search(pattern);
    if (at >= 0) throw overLimit(`${path}:${lineNumberAt(text, at)}: this`, `${limit} for Markdown`, 'save it as CSV');
  }
}

function makeBlock(kind: Block['kind'], line: number, text: string, content = text.trim()): Block {
  return { ...makeRow(line, text), kind, content, label: 'other', fault: findTextFault(text) };
}

/** Gives each token the number of the line on which it starts. */
function* withLines<One extends { raw: string }>(tokens: One[], first: number): Generator<[One, number]> {
  let line = first;
  for (const token of tokens) {
    yield [token, line];
    line += token.raw.split('\n').length - 1;
  }
}

function* readBlocks(tokens: Token[], first: number, toText: ToText): Generator<Block> {
  for (const [token, line] of withLines(tokens, first)) {
    const lines = token.raw.trimEnd().split('\n');
    if (token.type === 'heading')
      yield { ...makeBlock('heading', line, token.raw.trim(), token.text), depth: token.depth };
    else if (token.type === 'list') yield* readItems(token as Tokens.List, line, toText);
    else if (token.type === 'paragraph')
      for (const [at, text] of lines.entries()) yield makeBlock('prose', line + at, text);
    else if (token.type === 'table') {
      const { header, rows } = token as Tokens.Table;
      const cellsOf = (cells: Tokens.TableCell[]): string[] =>
        cells.map(({ text }) => toText(text).replace(/^[-–—]$/, ''));
      yield { ...makeBlock('names', line, lines[0] ?? ''), label: 'heading', cells: cellsOf(header) };
      for (const [at, cells] of rows.entries()) {
        const text = lines[at + 2] ?? '';
        // The lexer drops the cells that have no heading.
        const isWide = text.replace(/^\s*\||[\s|]+$/g, '').split(/(?<!\\)\|/).length > header.length;
        yield {
          ...makeBlock('cells', line + at + 2, text),
          label: /[^\s|]/.test(text) ? undefined : 'other',
          cells: cellsOf(cells),
          unread: isWide ? ['cells with no heading'] : [],
        };
      }
    } else if (token.type !== 'space')
      yield makeBlock(/code|blockquote/.test(token.type) ? 'quoted' : 'other', line, token.raw.trim());
  }
}

/** An item with words nested in it is their category. Other text below an item is its hint. */
function* readItems({ items }: Tokens.List, first: number, toText: ToText, category?: string): Generator<Block> {
  const unindented = (item: Tokens.ListItem): string[] =>
    item.raw
      .split('\n')
      .slice(1)
      .filter((line) => /^\S/.test(line));
  const haveHintsBelow = items.length > 1 && items.every((item) => unindented(item).length === 1);
  for (const [item, line] of withLines(items, first)) {
    const [content = '', ...more] = item.text.split('\n');
    const raws = item.raw.split('\n');
    const block = { ...makeBlock('item', line, raws[0] ?? '', content.trim()), category };
    const inner = item.tokens.filter(({ type }) => type === 'list') as Tokens.List[];
    const nested = inner.flatMap((list) => list.items.map(({ text }) => text.split('\n')[0] ?? ''));
    const hasHint =
      Boolean(BOLD_START.exec(content)?.[3]?.replace(':', '').trim()) ||
      SPACED_DASH.test(content) ||
      /: +\S/.test(content);
    const explains = (text: string): boolean =>
      isDefinition(text.split(/: | [-–—] /)[0]) ||
      startsLikeHint(text) ||
      /^\W*(meaning|definition)/i.test(text) ||
      (nested.length === 1 && startsInLowerCase(content));
    // A link to a heading is part of a table of contents.
    if (!content.trim() || /^\[[^\]]*\]\(#[^)]*\)$/.test(content)) yield block;
    else if (nested.length > 0 && !hasHint && !mostly(nested, explains)) {
      yield { ...block, label: 'category', category: undefined };
      const name = toText(content).replace(/:$/, '');
      for (const [token, at] of withLines(item.tokens, line))
        if (token.type === 'list') yield* readItems(token as Tokens.List, at, toText, name);
    } else {
      const entry = toEntry(block, toText);
      const below = more.flatMap((text, at) =>
        text.trim() ? { ...makeBlock('item', line + at + 1, raws[at + 1] ?? text, text.trim()), category } : [],
      );
      // A line with no mark or indent is an item whose mark was forgotten, unless it is a sentence or every item has one.
      const isItem = ({ text, content }: Block): boolean => /^\S/.test(text) && !haveHintsBelow && !isSentence(content);
      const hints = new Set(
        entry.hint ? [] : below.filter((one) => !isItem(one)).slice(0, nested.length > 0 ? 1 : undefined),
      );
      yield {
        ...entry,
        hint:
          entry.hint || [...hints].map(({ content }) => toText(content.replace(/^(?:[-*+:]|\d+[.)]) /, ''))).join(' '),
      };
      for (const one of below)
        if (isItem(one)) yield toEntry({ ...one, content: one.content.replace(/^[-+](?=\p{L})/u, '') }, toText);
        else if (!hints.has(one)) yield one;
    }
  }
}

/** Text in bold, italics or code at the start is the puzzle, and the rest is its hint. Any other text is left for the layout to divide. */
function toEntry(block: Block, toText: ToText): Block {
  const [, , bold, rest = ''] = BOLD_START.exec(block.content) ?? [];
  if (!bold || !(/^(\W|$)/.test(rest) || /\W$/.test(bold)))
    return { ...block, label: undefined, line: toText(block.content) };
  const cells = [toText(bold).replace(/ ?[-–—=:]$/, '')];
  return { ...block, label: undefined, bare: true, cells, hint: toText(rest).replace(/^[-–—=:,\s]+/, '') };
}

/** With no list or table, the file is text. Headings that each stand above a sentence are the terms of a glossary. */
function toPlainText(markdown: string, blocks: Block[], toText: ToText): string {
  const terms = new Set(
    blocks.filter(
      ({ kind }, index) =>
        kind === 'heading' && blocks[index + 1]?.kind === 'prose' && isDefinition(blocks[index + 1]?.content),
    ),
  );
  const isGlossary = terms.size > 1 && blocks.filter(({ kind }) => kind === 'prose').length === terms.size;
  const lines = markdown.split('\n');
  for (const block of blocks) {
    const { kind, place, text, content, label, category } = block;
    const at = Number(place) - 1;
    if (kind === 'prose' && /[*_`[<&]/.test(text)) lines[at] = toText(text);
    else if (kind === 'other' || kind === 'quoted')
      for (const [below, line] of text.split('\n').entries()) lines[at + below] = `# ${line}`;
    if (kind !== 'heading') continue;
    lines.fill('', at, at + text.split('\n').length);
    if (isGlossary && terms.has(block)) lines[at] = toText(content).replace(/^\d+[.)] /, '');
    else lines[at] = label === 'category' && category ? `[${category}]` : `# ${content}`;
  }
  return lines.join('\n');
}

/** A heading is the category of the entries below it, unless it is the only one above them all. */
function labelHeadings(blocks: Block[], toText: ToText, isEntry: (block: Block) => boolean): void {
  const [first = 0, last = 0] = [blocks.find(isEntry), blocks.findLast(isEntry)].map((block) => Number(block?.place));
  const headings = blocks.filter(({ kind }) => kind === 'heading');
  const above = headings.filter(({ place }) => Number(place) < last);
  const areSeveral = above.length > 1 || above.some(({ place }) => Number(place) > first);
  for (const [index, heading] of headings.entries()) {
    const name = toText(heading.content);
    const isTitle = !areSeveral || (index === 0 && Number(heading.depth) < Number(headings[1]?.depth));
    Object.assign(heading, {
      cells: [name],
      label: isTitle ? 'title' : 'category',
      category: namesAnyList(name) ? '' : name,
    });
  }
}

/** All the items between two tables make one list. */
function makeTables(blocks: Block[]): Table[] {
  const parts: { columnNames?: string[]; rows: Row[] }[] = [{ rows: [] }];
  let category = '';
  for (const block of blocks) {
    if (block.kind === 'names') parts.push({ columnNames: block.cells, rows: [] });
    else if (block.kind !== 'cells' && parts.at(-1)?.columnNames) parts.push({ rows: [] });
    if (block.label === 'category') category = block.category ?? category;
    if (block.text) parts.at(-1)?.rows.push({ ...block, category: block.category ?? category });
  }
  return parts.map(({ columnNames, rows }) => ({
    ...(columnNames ? { columnNames } : { holds: 'items', hinted: true }),
    labelled: true,
    rows: () => rows.map((row) => ({ ...row })),
  }));
}

/** The lexer has read the whole file, so it knows the targets of links such as `[owl][1]`. */
function makeInlineReader(lexer: Lexer, htmlToText: ToText): ToText {
  const join = (tokens: Token[]): string =>
    tokens
      .map((token) => {
        if (token.type === 'image') return '';
        if ('tokens' in token && token.tokens) return join(token.tokens);
        if (token.type === 'html' || token.type === 'text') return htmlToText(token.raw);
        return 'text' in token ? token.text : ' ';
      })
      .join('');
  return (markdown) => {
    const marks = markdown.split(/[*_`[<&~\\]/, MOST_MARKS + 2).length - 1;
    const text = marks > 0 && marks <= MOST_MARKS ? join(lexer.inlineTokens(markdown)) : markdown.replace(/[*_`]/g, '');
    return text.replace(/\s+/g, ' ').trim();
  };
}
