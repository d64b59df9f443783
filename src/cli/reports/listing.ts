// What `list` prints. Each format gives its text in pieces, so that a million puzzles never stand in memory as text.
import { stringify } from 'csv-stringify/sync';
import { findClue } from '../../core/clues.ts';
import { LEVELS, type Level } from '../../core/hangman/level.ts';
import type { ListEntry } from '../../core/hangman/list-entry.ts';
import { LONGEST_PUZZLE } from '../../core/rules.ts';
import { count, formatNumber, printable, quote } from '../../core/text/wording.ts';
import type { PassedOver } from '../../tools/lists/playable.ts';
import type { Listing } from '../../tools/set/list.ts';
import { joinLines, toJson } from '../io/output.ts';
import { inGroups } from '../screens/text.ts';
import { describeCause } from './list-reading.ts';
import type { ProgressReport } from './progress.ts';

const LEVEL_WIDTH = 'medium'.length;
const BATCH_SIZE = 256;

export type Format = 'text' | 'json' | 'csv';

/** The entries of a word list, or the picture words. A level is found only as its entry is printed. */
export interface EntryListing {
  entries: ListEntry[];
  levelOf(entry: ListEntry): Level;
  progress?: ProgressReport;
}

export function* formatSet(
  { name, puzzles, clues, next }: Listing,
  format: Format,
  progress?: ProgressReport,
): Generator<string> {
  if (format === 'json')
    return yield* formatJson(puzzles, (one) => (progress ? { ...one, ...progress.fieldsOf(one.puzzle) } : one));
  if (format === 'csv') {
    // A description that would not lead back to its own code, or is unsafe on a screen, is replaced by the code.
    const cells = new Map(
      [...clues].map(([code, clue]) => [
        code,
        findClue(clues, clue) === code && printable(clue) === clue ? clue : code,
      ]),
    );
    const heading = ['number', 'puzzle', 'clue'];
    const toCells = ({ number, puzzle, clueCode }: Listing['puzzles'][number]): unknown[] => [
      number,
      puzzle,
      cells.get(clueCode),
    ];
    if (progress) return yield* formatProgressCsv(heading, puzzles.map(toCells), progress);
    const needsMark = puzzles.some(({ clueCode }) => isBeyondAscii(String(cells.get(clueCode))));
    return yield* formatCsv(heading, puzzles, needsMark, toCells);
  }
  if (progress) return yield* formatLines(progress.lines(), String);
  const digits = String(puzzles.at(-1)?.number).length;
  yield* formatLines(puzzles, ({ number, puzzle, level, clue }) => {
    const mark = number === next ? '  <- plays next' : '';
    return `${String(number).padStart(digits)}  ${puzzle.padEnd(LONGEST_PUZZLE)}  ${level.padEnd(LEVEL_WIDTH)}  ${clue}${mark}`;
  });
  const countWhere = (test: (one: Listing['puzzles'][number]) => boolean): number =>
    puzzles.reduce((sum, one) => sum + Number(test(one)), 0);
  const byClue = [...clues].map(([code, clue]) => [clue, countWhere((one) => one.clueCode === code)] as const);
  const byLevel = LEVELS.map((level) => [level, countWhere((one) => one.level === level)] as const);
  const totals = puzzles.length > 0 ? [`By clue: ${formatCounts(byClue)}.`, `By level: ${formatCounts(byLevel)}.`] : [];
  yield* formatLines([`${count(puzzles.length, 'puzzle')} from ${name}.`, ...totals], String);
}

function formatCounts(groups: (readonly [string, number])[]): string {
  return groups.flatMap(([name, size]) => (size > 0 ? `${formatNumber(size)} ${name}` : [])).join(', ');
}

/** The text form ends with the `summary` lines and the rows that were passed over. The other forms have only the entries. */
export function* formatEntries(
  { entries, levelOf, progress }: EntryListing,
  format: Format,
  summary: string[],
  passedOver: PassedOver[] = [],
): Generator<string> {
  if (format === 'json')
    return yield* formatJson(entries, (entry) => {
      const { number, phrase, category, hint } = entry;
      return { number, puzzle: phrase, category, hint, level: levelOf(entry), ...progress?.fieldsOf(phrase) };
    });
  if (format === 'csv') {
    const toCells = ({ number, phrase, category, hint }: ListEntry): unknown[] => [
      number,
      phrase,
      printable(category ?? ''),
      printable(hint ?? ''),
    ];
    const heading = ['number', 'puzzle', 'category', 'hint'];
    if (progress) return yield* formatProgressCsv(heading, entries.map(toCells), progress);
    const needsMark = entries.some(({ phrase, category, hint }) => isBeyondAscii(`${phrase}${category}${hint}`));
    return yield* formatCsv(heading, entries, needsMark, toCells);
  }
  if (progress) return yield* formatLines(progress.lines(), String);
  const digits = String(entries.at(-1)?.number).length;
  const width = Math.min(
    30,
    entries.reduce((most, { phrase }) => Math.max(most, phrase.length), 0),
  );
  yield* formatLines(entries, (entry) => {
    const { number, phrase, category, hint } = entry;
    const clues = [category && `[${category}]`, hint].filter(Boolean).join(' ');
    return `${String(number).padStart(digits)}  ${phrase.padEnd(width)}  ${levelOf(entry).padEnd(LEVEL_WIDTH)}  ${clues}`.trimEnd();
  });
  yield* formatLines(
    [...summary, ...(passedOver.length > 0 ? [`Passed over ${count(passedOver.length, 'row')}:`] : [])],
    String,
  );
  yield* formatLines(
    passedOver,
    ({ place, text, cause }) =>
      `  ${typeof place === 'number' ? 'line' : 'at'} ${place}: ${quote(text)} (${describeCause(cause)})`,
  );
}

function* formatLines<Item>(items: Item[], toLine: (item: Item) => string): Generator<string> {
  for (const batch of inGroups(items, BATCH_SIZE)) yield joinLines(batch.map((item) => printable(toLine(item))));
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
function* formatCsv<Item>(
  heading: string[],
  items: Item[],
  needsMark: boolean,
  toCells: (item: Item) => unknown[],
): Generator<string> {
  // A spreadsheet that divides at semicolons must not find a formula after one.
  const settings = { escape_formulas: true, quoted_match: ';' };
  yield `${needsMark ? '\ufeff' : ''}${heading.join(',')}\n`;
  for (const batch of inGroups(items, BATCH_SIZE)) yield stringify(batch.map(toCells), settings);
}

/** Adds the columns of `--progress` to rows whose second cell is the word. */
function formatProgressCsv(heading: string[], rows: unknown[][], progress: ProgressReport): Generator<string> {
  const whole = rows.flatMap((cells) => progress.rowsOf(String(cells[1])).map((more) => [...cells, ...more]));
  const needsMark = whole.some((cells) => isBeyondAscii(String(cells)));
  return formatCsv([...heading, ...progress.heading], whole, needsMark, (cells) => cells);
}

function isBeyondAscii(text: string): boolean {
  return /[\x80-\uffff]/.test(text);
}
