// What `list` prints. Each format gives its text in pieces, so that a million puzzles never stand in memory as text.
import { stringify } from 'csv-stringify/sync';
import { findClue } from '../../core/clues.ts';
import { LEVELS, type Level } from '../../core/hangman/level.ts';
import type { ListEntry } from '../../core/hangman/list-entry.ts';
import { LONGEST_PUZZLE } from '../../core/rules.ts';
import { count, formatNumber, printable } from '../../core/text/wording.ts';
import type { Listing } from '../../tools/set/list.ts';
import { nameOf } from '../../tools/set/puzzle-file.ts';
import { joinLines, toJson } from '../io/output.ts';
import { inGroups } from '../screens/text.ts';
import type { ProgressReport } from './progress.ts';

const LEVEL_WIDTH = 'medium'.length;
const WIDEST_PHRASE = 30;
const BATCH_SIZE = 256;

export type Format = 'text' | 'json' | 'csv';

/** Puzzles, and what each format shows of them. */
export interface Table<Item> {
  items: Item[];
  phraseOf(item: Item): string;
  heading: string[];
  toCells(item: Item): unknown[];
  toObject(item: Item): object;
  toLine(item: Item): string;
  /** The lines that end the text form. */
  summary: string[];
}

export function formatTable<Item>(table: Table<Item>, format: Format, progress?: ProgressReport): Iterable<string> {
  const { items, phraseOf, heading, toCells, toObject } = table;
  if (!progress && format === 'text') return formatLines(items, table.toLine, table.summary);
  if (!progress) return format === 'json' ? formatJson(items, toObject) : formatCsv(heading, items, toCells);
  if (format === 'text') return formatLines(progress.lines(), String, []);
  if (format === 'json') return formatJson(items, (one) => ({ ...toObject(one), ...progress.fieldsOf(phraseOf(one)) }));
  const rows = items.flatMap((item) => progress.rowsOf(phraseOf(item)).map((more) => [...toCells(item), ...more]));
  return formatCsv([...heading, ...progress.heading], rows, (cells) => cells);
}

export function tableOfSet({ file, puzzles, clues, next }: Listing): Table<Listing['puzzles'][number]> {
  // A description that would not lead back to its own code, or is unsafe on a screen, is replaced by the code.
  const cells = new Map(
    [...clues].map(([code, clue]) => [code, findClue(clues, clue) === code && printable(clue) === clue ? clue : code]),
  );
  const digits = String(puzzles.at(-1)?.number).length;
  const countBy = (field: 'clueCode' | 'level', value: unknown, label: string): string[] => {
    const size = puzzles.reduce((sum, one) => sum + Number(one[field] === value), 0);
    return size > 0 ? [`${formatNumber(size)} ${label}`] : [];
  };
  const byClue = [...clues].flatMap(([code, clue]) => countBy('clueCode', code, clue));
  const byLevel = LEVELS.flatMap((level) => countBy('level', level, level));
  const totals = puzzles.length > 0 ? [`By clue: ${byClue.join(', ')}.`, `By level: ${byLevel.join(', ')}.`] : [];
  return {
    items: puzzles,
    phraseOf: ({ puzzle }) => puzzle,
    heading: ['number', 'puzzle', 'clue'],
    toCells: ({ number, puzzle, clueCode }) => [number, puzzle, cells.get(clueCode)],
    toObject: (puzzle) => puzzle,
    toLine({ number, puzzle, level, clue }) {
      const mark = number === next ? '  <- plays next' : '';
      return `${String(number).padStart(digits)}  ${puzzle.padEnd(LONGEST_PUZZLE)}  ${level.padEnd(LEVEL_WIDTH)}  ${clue}${mark}`;
    },
    summary: [`${count(puzzles.length, 'puzzle')} from ${nameOf(file)}.`, ...totals],
  };
}

/** The entries of a word list, or the picture words. A level is found only as its entry is printed. */
export function tableOfEntries(
  items: ListEntry[],
  levelOf: (one: ListEntry) => Level,
  summary: string[],
): Table<ListEntry> {
  const digits = String(items.at(-1)?.number).length;
  const width = items.reduce((most, { phrase }) => Math.max(most, Math.min(phrase.length, WIDEST_PHRASE)), 0);
  return {
    items,
    phraseOf: ({ phrase }) => phrase,
    heading: ['number', 'puzzle', 'category', 'hint'],
    toCells: ({ number, phrase, category, hint }) => [number, phrase, printable(category ?? ''), printable(hint ?? '')],
    toObject(entry) {
      const { number, phrase, category, hint } = entry;
      return { number, puzzle: phrase, category, hint, level: levelOf(entry) };
    },
    toLine(entry) {
      const { number, phrase, category, hint } = entry;
      const clues = [category && `[${category}]`, hint].filter(Boolean).join(' ');
      return `${String(number).padStart(digits)}  ${phrase.padEnd(width)}  ${levelOf(entry).padEnd(LEVEL_WIDTH)}  ${clues}`.trimEnd();
    },
    summary,
  };
}

function* formatLines<Item>(items: Item[], toLine: (item: Item) => string, last: string[]): Generator<string> {
  for (const batch of inGroups(items, BATCH_SIZE)) yield joinLines(batch.map((item) => printable(toLine(item))));
  yield joinLines(last.map(printable));
}

function* formatJson<Item>(items: Item[], toValue: (item: Item) => unknown): Generator<string> {
  let before = '[';
  for (const batch of inGroups(items, BATCH_SIZE)) {
    yield before + toJson(batch.map(toValue)).slice(1, -1);
    before = ',';
  }
  yield items.length > 0 ? ']\n' : '[]\n';
}

/** Excel reads a CSV file as UTF-8 only if it has a byte-order mark. Other programs dislike one, so ASCII gets none. */
function* formatCsv<Item>(heading: string[], items: Item[], toCells: (item: Item) => unknown[]): Generator<string> {
  const isBeyondAscii = (cell: unknown): boolean => typeof cell === 'string' && /[\x80-\uffff]/.test(cell);
  const needsMark = items.some((item) => toCells(item).some(isBeyondAscii));
  // A spreadsheet that divides at semicolons must not find a formula after one.
  const settings = { escape_formulas: true, quoted_match: ';' };
  yield `${needsMark ? '\ufeff' : ''}${heading.join(',')}\n`;
  for (const batch of inGroups(items, BATCH_SIZE)) yield stringify(batch.map(toCells), settings);
}
