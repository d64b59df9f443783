// The one reader of word lists, which play, list, arena and import share. It works in three steps:
//   1. The file's format turns it into tables of rows (sources/).
//   2. The rules find every layout that fits each table (layouts.ts). There is no best guess: of several, the user chooses.
//   3. The layout is applied to the rows (apply.ts).
import { CannotRun } from '../../core/errors.ts';
import type { Language } from '../../core/text/languages.ts';
import { dialectOf } from '../csv/dialect.ts';
import { reportProgress } from '../files/progress.ts';
import type { TextFile } from '../files/text-file.ts';
import { applyLayout, type UnusedCells } from './apply.ts';
import { formatOptions, layoutArguments, nameColumn, type Question, toChoices, withoutTwins } from './choices.ts';
import { divideRows } from './divide.ts';
import { askForEncoding } from './encoding.ts';
import { type Candidate, findCandidates } from './layouts.ts';
import type { ListFile } from './list-file.ts';
import { findLanguageOf, findMisfit } from './rules/fit.ts';
import { checkEntryCount } from './sample.ts';
import { readAnki } from './sources/anki.ts';
import { readCode } from './sources/code.ts';
import { readJson } from './sources/json.ts';
import { readMarkdown } from './sources/markdown.ts';
import { cleanText, readText, refuseMarkup } from './sources/text.ts';
import { readWorkbook } from './sources/workbook.ts';
import { readYaml } from './sources/yaml.ts';
import type { Item, Layout, LayoutOptions, ListOptions, ListSource, Table } from './word-list.ts';

/** Each returns undefined if the file is not in its format. A file that none of them takes is read as text. */
const SOURCES = [readWorkbook, readJson, readMarkdown, refuseMarkup, readYaml, readAnki, readCode];

const ITEMS_PER_BATCH = 4096;
const SET_HEADING = /^\W*(puzzle|phrase|word)\W+c\D+$/i;

export interface WordList extends ListSource, Pick<ListFile, 'path' | 'isSet' | 'clues'> {
  /** The layout of the first table that has entries. Most files have one table. */
  layout: Layout;
  /** The language that was asked for, or that the letters show. */
  language?: Language;
  /** The arguments that read the file in this way again, with no question. */
  readingArgs: string[];
  /** The options that were given and can have no effect on this file. */
  ignored: LayoutOptions;
  /** `forEachItem` fills this. */
  unused: UnusedCells;
  /** Visits every entry and every labelled row. They are not kept, as there can be millions. */
  forEachItem(visit: (item: Item) => void): Promise<void>;
}

/** Throws if no layout fits. */
export async function readList(saved: ListFile, typed: ListOptions): Promise<WordList | Question> {
  const question = askForEncoding(saved, typed.encoding);
  if (question) return question;
  const file = { ...saved, text: cleanText(saved.text) };
  const { path, isSet, clues } = file;
  const options = isSet ? withLayoutOfSet(file, typed) : typed;
  let found: ListSource | undefined;
  for (const read of isSet ? [] : SOURCES) found ??= await read(file, options);
  const source = found ?? readText(file.text, options);
  const { tables, notes = [] } = source;
  if (options.sheet !== undefined && !source.unreadParts)
    throw new CannotRun(`--sheet is for an .xlsx workbook, and ${path} is not one; leave it out`);

  const chosen: Candidate[] = [];
  for (const table of tables) {
    const candidates = withoutTwins(strikeOut(findCandidates(path, table, options), options));
    if (candidates.length > 1) return { choices: toChoices(candidates), notes };
    chosen.push(candidates[0] as Candidate);
  }
  const entries = chosen.flatMap((candidate) => candidate.entries);
  const { layout } = chosen.find((candidate) => candidate.entries.length > 0) ?? (chosen[0] as Candidate);
  const misfit = findMisfit(entries, options.language);
  // What an option fixes is never struck out.
  const isFixed = options.delimiter || options.arrangement || options.puzzleColumn;
  if (misfit && !(isFixed && (misfit.isPlayable || isSet))) {
    const insist = misfit.isPlayable ? `To take the list as it is, add ${formatOptions(optionsThatFix(layout))}.` : [];
    throw new CannotRun([`${path}:${misfit.place}: ${misfit.cause}.`, insist, notes].flat().join(' '));
  }

  const { language, hasOneClue: _, ...given } = typed;
  const unused: UnusedCells = new Map();
  return {
    ...source,
    path,
    isSet,
    clues,
    layout,
    readingArgs: layoutArguments(given),
    language: language ?? findLanguageOf(entries),
    ignored: findIgnoredOptions(typed, tables, layout),
    unused,
    async forEachItem(visit) {
      let [count, characters] = [0, 0];
      for (const [index, { layout }] of chosen.entries()) {
        const rows = divideRows((tables[index] as Table).rows(), layout, path);
        for (const item of applyLayout(rows, layout, path, unused)) {
          visit(item);
          characters += item.text.length + 1;
          if (++count % ITEMS_PER_BATCH > 0) continue;
          checkEntryCount(path, count);
          // The pause lets the program show its progress and answer Ctrl-C.
          await reportProgress(file, Math.min(characters, file.text.length));
        }
      }
    },
  };
}

/** A set's puzzles are in the first column, and WORD or CLUE may be one of them. Its heading has no code beside it. */
function withLayoutOfSet({ text }: TextFile, typed: ListOptions): ListOptions {
  const { separator, sepLine = 0 } = dialectOf(text);
  const firstRow = text.trimStart().split(/[\r\n]+/, 2)[Math.min(sepLine, 1)] ?? '';
  const { delimiter = separator, puzzleColumn = '1', header = SET_HEADING.test(firstRow) } = typed;
  return { ...typed, delimiter, puzzleColumn, header };
}

/** Keeps the layouts that explain the table. If none does, the first is kept, and its misfit is reported. */
function strikeOut(candidates: Candidate[], { language }: ListOptions): Candidate[] {
  if (candidates.length < 2) return candidates;
  const filled = candidates.filter(({ entries }) => entries.length > 0);
  const fitting = filled.filter(({ entries }) => !findMisfit(entries, language));
  return fitting.length > 0 ? fitting : [...filled, ...candidates].slice(0, 1);
}

function optionsThatFix(layout: Layout): LayoutOptions {
  const { arrangement, columns, by } = layout;
  if (arrangement || by === 'pairs') return { arrangement: arrangement ?? 'pairs' };
  return columns || layout.keyed ? { puzzleColumn: nameColumn(layout, columns?.puzzle ?? 0) } : { delimiter: 'items' };
}

function findIgnoredOptions(options: LayoutOptions, tables: Table[], layout: Layout): LayoutOptions {
  const { delimiter, arrangement, puzzleColumn, clueColumn, header } = options;
  const { columns, heading, titles, columnNames, keyed } = layout;
  const hasLines = tables.some(({ holds }) => holds);
  const isArranged =
    arrangement === 'pairs' ? hasLines : layout.arrangement || (arrangement === 'every-cell' && !columns);
  return {
    ...(!hasLines && { delimiter }),
    ...(!columns && !heading && { clueColumn, puzzleColumn: puzzleColumn === '1' ? undefined : puzzleColumn }),
    ...(!isArranged && { arrangement }),
    ...((header ? !heading && titles.length === 0 && (keyed || !columnNames) : columnNames && !keyed) && { header }),
  };
}
