// Markdown: list items and table rows are entries, headings are categories, and the rest is prose.
import type { Lexer, Token, Tokens } from 'marked';
import { CannotRun } from '../../../core/errors.ts';
import { endOfBody, lineNumberAt } from '../../files/lines.ts';
import type { TextFile } from '../../files/text-file.ts';
import { findTextFault } from '../faults.ts';
import { namesAnyList, roleOf } from '../headings.ts';
import { mostly, overLimit, sampleOf } from '../sample.ts';
import { readsLikeHint, startsInLowerCase } from '../text-shape.ts';
import { type ListOptions, type ListSource, Row, type Table } from '../word-list.ts';
import { loadHtmlReader, readText, withPlainLineBreaks } from './text.ts';

const FRONT_MATTER = /^---[ \t]*\n(?:[\w#-].*\n|[ \t].*\n|\n){0,200}?---[ \t]*\n/;
/** What shows Markdown under any name: the rule below a table's heading, an item that starts in bold, or a first comment. */
const SIGNS = /^ *(?:\| *)?:?-{3,}:? *\|[-:| ]*$|^ *(?:[-*+]|\d+\.) \*\*|^<!--[^>]*-->\s*[^<\s]/m;
const BOLD_START = /^(\*{1,3}|_{1,3}|`)(.+?)\1(.*)$/;

/** The lexer calls itself for each level of nesting, is slow on a long item, and fills each row of a table to its full width. */
const LIMITS = {
  '32 levels of nesting': /^(?![-* ]*$)(?:(?: *(?:>|[-*+] |\d{1,9}[.)] )){33}| {129,}[-*+\d])/m,
  '5,000 lines in one item': /^ *(?:[-*+]|\d+[.)]) .*\n(?:(?! *(?:[-*+]|\d+[.)]) ).+\n){5000}/m,
  '200 columns': /^ *\|?(?:[-: ]+\|){200}[-: ]/m,
};
/** Its time also grows with the square of the number of marks in a line. */
const MOST_MARKS = 40;

/** A row, and what Markdown took it for. `content` is its text without any markup. */
type Block = Row & { kind: 'heading' | 'item' | 'prose' | 'names' | 'cells' | 'quoted' | 'other'; content: string };

type ToText = (markdown: string) => string;

export async function readMarkdown(file: TextFile, options: ListOptions): Promise<ListSource | undefined> {
  const { path } = file;
  const sample = sampleOf(file.text).replace(/\r\n?/g, '\n');
  const frontMatter = /\.ya?ml$/i.test(path) ? '' : (FRONT_MATTER.exec(sample)?.[0] ?? '');
  const isMarkdown = /\.(md|markdown)$/i.test(path) || SIGNS.test(sample) || frontMatter;
  if (!isMarkdown || options.delimiter === 'none') return undefined;
  const body = file.text.slice(0, endOfBody(file.text)).replace(/\r\n?/g, '\n');
  // Text from a web page has no-break spaces, and Markdown does not take a mark before one for a bullet.
  const text = withPlainLineBreaks(body).replace(/\p{Zs}/gu, ' ');
  if (text.length > 8 * 2 ** 20 || lineNumberAt(text, text.length) > 200_000)
    throw overLimit(path, '8 MiB or 200,000 lines for Markdown');
  for (const [limit, pattern] of Object.entries(LIMITS)) {
    const at = text.search(pattern);
    if (at >= 0) throw overLimit(`${path}:${lineNumberAt(text, at)}: this`, `${limit} for Markdown`, 'save it as CSV');
  }

  const lexer = new (await import('marked')).Lexer();
  const tokens = lexer.blockTokens(text.slice(frontMatter.length), lexer.tokens);
  const toText = makeInlineReader(lexer, await loadHtmlReader());
  const blocks = [...readBlocks(tokens, frontMatter.split('\n').length, toText)];
  if (frontMatter) blocks.unshift(makeBlock('other', 1, frontMatter.trim()));
  // One dash in a plain list does not make the other words prose.
  const words = blocks.filter(
    ({ kind, content }) => kind === 'prose' && !readsLikeHint(content) && !/:$/.test(content),
  );
  const entries = blocks.filter(({ label }) => !label);
  const isText = !blocks.some(({ kind }) => kind === 'names') && entries.length <= words.length;
  labelTitle(blocks, isText ? blocks.filter(({ kind }) => kind === 'prose') : entries);
  if (!isText) return { format: 'Markdown', tables: makeTables(blocks) };
  const quoted = blocks.find(({ kind, content }) => kind === 'quoted' && content.split(/\n+/).length > words.length);
  if (!quoted) return readText(toPlainText(blocks), options);
  throw new CannotRun(
    `${path}:${quoted.place}: this code or quotation is longer than any list here; if it holds the words, save its lines alone as a .txt file`,
  );
}

function makeBlock(kind: Block['kind'], line: number, text: string, content = text, more?: Partial<Row>): Block {
  return { ...new Row(line, text), kind, content, label: 'other', fault: findTextFault(text), ...more };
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
    if (token.type === 'heading') {
      const name = toText(token.text);
      const category = namesAnyList(name) ? '' : name;
      yield makeBlock('heading', line, token.raw.trim(), name, { label: 'category', category, cells: [name] });
    } else if (token.type === 'list') yield* readItems(token as Tokens.List, line, toText);
    else if (token.type === 'paragraph')
      for (const [at, text] of lines.entries()) yield makeBlock('prose', line + at, text, toText(text));
    else if (token.type === 'table') {
      const { header, rows } = token as Tokens.Table;
      for (const [at, row] of [header, ...rows].entries()) {
        const text = lines[at && at + 1] ?? '';
        const cells = row.map((cell) => toText(cell.text).replace(/^[-–—]$/, ''));
        // The lexer drops the cells that have no heading. This one stands for them, and is reported as not used.
        if (text.replace(/^\s*\||[\s|]+$/g, '').split(/(?<!\\)\|/).length > header.length) cells.push('…');
        if (at === 0) yield makeBlock('names', line, text, text, { label: 'heading', cells });
        else if (/[^\s|]/.test(text)) yield makeBlock('cells', line + at + 1, text, text, { label: undefined, cells });
      }
    } else if (token.type === 'code' || token.type === 'blockquote')
      yield makeBlock('quoted', line, token.raw.trim(), token.text);
    else if (token.type !== 'space') yield makeBlock('other', line, token.raw.trim());
  }
}

/** An item with words nested in it is their category. Other text below an item is its hint. */
function* readItems({ items }: Tokens.List, first: number, toText: ToText, category?: string): Generator<Block> {
  for (const [item, line] of withLines(items, first)) {
    const [raw = '', ...below] = item.raw.trimEnd().split('\n');
    const [content = ''] = item.text.split('\n');
    const entry = toEntry(makeBlock('item', line, raw, content.trim(), { category }), toText);
    const inner = item.tokens.find(({ type }) => type === 'list') as Tokens.List | undefined;
    const nested = inner?.items.map(({ text }) => toText(text.split(/: | [-–—] |\n/)[0] ?? '')) ?? [];
    const explains = (text: string): boolean =>
      readsLikeHint(text) || roleOf(text) === 'hint' || (nested.length === 1 && startsInLowerCase(content));
    // A link to a heading is part of a table of contents.
    if (!content.trim() || /^\[[^\]]*\]\(#[^)]*\)$/.test(content)) yield { ...entry, label: 'other' };
    else if (inner && !entry.hint && !/: +\S| [-–—] /.test(content) && !mostly(nested, explains)) {
      yield { ...entry, label: 'category', category: undefined };
      yield* readItems(inner, line + 1, toText, toText(content).replace(/:$/, ''));
    } else {
      const others: Block[] = [];
      for (const [at, text] of below.entries()) {
        const block = makeBlock('item', line + at + 1, text, text.replace(/^\s*(?:[-*+:] |\d+[.)] |-)?/, ''), {
          category,
        });
        // A line with no mark or indent is an item whose mark was forgotten, unless it is a sentence.
        if (/^\S/.test(text) && !readsLikeHint(text)) others.push(toEntry(block, toText));
        else if (!entry.hint || !inner) entry.hint = `${entry.hint} ${toText(block.content)}`.trim();
        else if (text.trim()) others.push(block);
      }
      yield* [entry, ...others];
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

/** A heading is the category of the entries below it, unless it is the only one above them all, or a title above the others. */
function labelTitle(blocks: Block[], entries: Block[]): void {
  const [title, next] = blocks.filter(({ kind }) => kind === 'heading');
  const [first, last] = [entries[0], entries.at(-1)].map((block) => Number(block?.place)) as [number, number];
  const depthOf = ({ text }: Block): number => text.search(/[^#]/);
  const isOnly = Number(title?.place) < first && !(Number(next?.place) < last);
  if (title && (isOnly || (next && depthOf(title) < depthOf(next)))) [title.label, title.category] = ['title', ''];
}

/** With no list or table, the file is text. Headings that each stand above one line are the terms of a glossary. */
function toPlainText(blocks: Block[]): string {
  const prose = blocks.filter(({ kind }) => kind === 'prose');
  const areRuns = mostly(prose, ({ content }) => /^(\S+, ){2}/.test(content));
  const isGlossary = !areRuns && blocks.filter(({ label }) => label === 'category').length === prose.length;
  const lines: string[] = [];
  for (const { kind, place, text, content, label, category } of blocks) {
    const heading = isGlossary ? content : `[${category || 'words'}]`;
    const isPlain = kind === 'item' || (kind === 'prose' && !/[*_`[<&]/.test(text));
    const other = kind === 'prose' ? content : label === 'category' ? heading : `# ${text.split('\n')[0]}`;
    lines[Number(place) - 1] = isPlain ? text : other;
  }
  return lines.join('\n');
}

/** All the items between two tables make one list. */
function makeTables(blocks: Block[]): Table[] {
  const parts: { columnNames?: string[]; rows: Row[] }[] = [{ rows: [] }];
  let category = '';
  for (const block of blocks) {
    if (block.kind === 'names') parts.push({ columnNames: block.cells, rows: [] });
    else if (block.kind !== 'cells' && parts.at(-1)?.columnNames) parts.push({ rows: [] });
    if (block.kind === 'heading') category = block.category ?? '';
    parts.at(-1)?.rows.push({ ...block, category: block.category ?? category });
  }
  return parts.map(({ columnNames, rows }) => ({
    ...(columnNames ? { columnNames } : { holds: 'items', hinted: true }),
    labelled: true,
    rows: () => rows.map((row) => ({ ...row })),
  }));
}

/** The lexer has read the whole file, so it knows the targets of links such as `[owl][1]`. */
function makeInlineReader(lexer: Lexer, htmlToText: ToText): ToText {
  const textOf = (token: Token): string => {
    if (token.type === 'image') return '';
    if ('tokens' in token && token.tokens) return token.tokens.map(textOf).join('');
    if (token.type === 'html' || token.type === 'text') return htmlToText(token.raw);
    return 'text' in token ? token.text : ' ';
  };
  return (markdown) => {
    const marks = markdown.split(/[*_`[<&~\\]/, MOST_MARKS + 2).length - 1;
    if (marks === 0 || marks > MOST_MARKS) return markdown.replace(/[*_`]/g, '').trim();
    return lexer.inlineTokens(markdown).map(textOf).join('').trim();
  };
}
