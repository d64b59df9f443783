// Finds every layout of a table, by asking five questions in turn: how its lines are divided, how its cells are arranged,
// which rows are above the entries, which column holds the puzzles, and which hold the clues. The rules give the possible
// answers to each, and an option leaves only one.
import { usedWidth } from '../csv/rows.ts';
import { applyLayout } from './apply.ts';
import { arranged } from './choices.ts';
import { divideRows } from './divide.ts';
import { findClueColumns, findColumn, findPuzzleColumns, isGrid, measureColumns, puzzlesIn } from './rules/columns.ts';
import { findDivisions, WHOLE_LINES } from './rules/division.ts';
import { findTops } from './rules/top.ts';
import { commonest, mostly, takeSample } from './sample.ts';
import { countWords, hasLetter, isFilled, startsInLowerCase } from './text-shape.ts';
import type { Answer, Division, Layout, ListedPuzzle, ListOptions, Row, Table, Top } from './word-list.ts';

/** A layout that the file allows. */
export interface Candidate {
  layout: Layout;
  /** Its answers to the questions that have more than one. */
  answers: Answer[];
  /** The first entries that it gives. */
  entries: ListedPuzzle[];
}

type Arranged = Answer<Division['arrangement']>;

export function findCandidates(path: string, table: Table, typed: ListOptions): Candidate[] {
  const { rows: _, holds, ...traits } = table;
  return branch(holds ? findDivisions(path, table, typed) : [WHOLE_LINES], typed, (found, options) => {
    const sample = takeSample(divideRows(table.rows(), found, path));
    const rows = sample.filter(({ label }) => !label);
    const [first] = rows;
    const above = first ? sample.slice(0, sample.indexOf(first)) : [];
    // No title stands below the name of a category.
    if (first) first.category ||= above.findLast(({ label }) => label === 'category')?.category;
    const hinted = traits.hinted || found.hinted || sample.some(({ category }) => category);
    const division = { ...traits, ...found, hinted };
    return branch(findArrangements(path, rows, division, options), options, (arrangement, options) =>
      branch(findTops(path, rows, { ...division, arrangement }, options), options, (top, options) => {
        const { layout, body } = below(top, rows, { ...division, arrangement });
        return chooseColumns(path, body, layout, options, (complete) => {
          const entries = [...applyLayout(sample, complete, path, new Map())].filter((item) => !item.label);
          return [{ layout: complete, answers: [], entries: entries as ListedPuzzle[] }];
        });
      }),
    );
  });
}

/** Follows each answer to a question. Only an answer that has a rival needs its options. */
function branch<Value>(
  answers: Answer<Value>[],
  options: ListOptions,
  follow: (value: Value, options: ListOptions) => Candidate[],
): Candidate[] {
  if (answers.length === 1) return follow((answers[0] as Answer<Value>).value, options);
  return answers.flatMap((answer) => {
    const candidates = follow(answer.value, { ...options, ...answer.options });
    return candidates.map((candidate) => ({ ...candidate, answers: [answer, ...candidate.answers] }));
  });
}

/** The rows below the top, and their layout, which has no columns yet. */
function below(top: Top, rows: Row[], division: Division): { layout: Layout; body: Row[] } {
  const body = rows.slice(top.titles.length + Number(top.heading !== undefined));
  const isInLowerCase = division.hasStrayDashes === true && mostly(body, ({ text }) => startsInLowerCase(text));
  return { body, layout: { ...division, ...top, width: widthOf(body, top, division), isInLowerCase } };
}

/** Where the separators are written with no space, a comma and a space is part of a cell, and does not count. */
function widthOf(body: Row[], { heading }: Top, { separator, columnNames }: Division): number {
  const names = columnNames ?? heading?.cells;
  if (names && names.length > 1)
    return Math.max(usedWidth(names), Math.min(names.length, commonest(body.map(({ cells }) => usedWidth(cells)))));
  const spaces = ({ text }: Row): number =>
    /^[,;:]$/.test(separator ?? '') && !text.includes('"') ? text.split(`${separator} `).length - 1 : 0;
  const isTight = mostly(body, (row) => row.cells.length - spaces(row) > 1);
  return commonest(body.map((row) => row.cells.length - (isTight ? spaces(row) : 0)).filter((width) => width > 1)) || 1;
}

function findArrangements(path: string, rows: Row[], division: Division, options: ListOptions): Arranged[] {
  const { arrangement, puzzleColumn, clueColumn } = options;
  const asTable: Arranged = { value: undefined, options: {}, meaning: '' };
  if (!division.columnNames && rows.every(({ bare }) => bare)) return [asTable];
  if (arrangement && arrangement !== 'pairs') return [arranged(arrangement)];
  if (puzzleColumn || clueColumn) return [asTable];
  if (division.arrangement) return [arranged(division.arrangement)];
  if (division.keyed || !/separator|split|nothing/.test(division.by)) return [asTable];

  const [byColumn, everyCell] = [arranged('by-column'), arranged('every-cell')];
  const tops = findTops(path, rows, division, options);
  const { layout, body } = below((tops[0] as Answer<Top>).value, rows, division);
  const columns = measureColumns(body, layout);
  const isHeaded = Boolean(division.columnNames ?? layout.heading);
  // One row of three or more single words, or of many short phrases, is words across the page.
  const cells = body.length === 1 && !isHeaded ? (body[0]?.cells.filter(isFilled) ?? []) : [];
  if (cells.length > 2 && cells.every((cell) => hasLetter(cell) && countWords(cell) <= (cells.length > 4 ? 3 : 1)))
    return [everyCell];
  const isUneven =
    body.filter(({ cells, text }) => usedWidth(cells) > layout.width && !/[,;] /.test(text)).length * 3 >= body.length;
  if (!isGrid(columns, 3) && !(isUneven && !isHeaded && isGrid(columns, 2)))
    return layout.heading && tops.length > 1 && isGrid(columns, 2) ? [asTable, byColumn] : [asTable];
  const [inColumn] = findPuzzleColumns(columns, options).map((one) => puzzlesIn({ ...one, heading: '' }, layout));
  const inOneColumn = { ...asTable, ...inColumn, value: undefined };
  if (isHeaded) return [inOneColumn, byColumn, ...(tops.length > 1 ? [everyCell] : [])];
  return [inOneColumn, ...(options.header === false ? [] : [byColumn]), arranged('by-row'), everyCell];
}

function chooseColumns(
  path: string,
  body: Row[],
  layout: Layout,
  typed: ListOptions,
  finish: (layout: Layout) => Candidate[],
): Candidate[] {
  if (layout.arrangement || body.every(({ bare, fault }) => bare || fault)) return finish(layout);
  const columns = measureColumns(body, layout);
  const where = layout.keyed ? path : `${path}:${(layout.heading ?? body[0])?.place}`;
  const { puzzleColumn = layout.by === 'pairs' ? '1' : undefined, clueColumn } = typed;
  const clues =
    clueColumn && clueColumn !== 'none' ? findColumn(where, columns, clueColumn, '--clue-column') : undefined;
  const puzzles = puzzleColumn
    ? [findColumn(where, columns, puzzleColumn, '--puzzle-column')]
    : findPuzzleColumns(columns.length > 1 ? columns.filter((column) => column !== clues) : columns, typed);
  const inColumns = puzzles.map((column) => puzzlesIn(column, layout));
  return branch(inColumns, typed, (puzzle, { hasOneClue }) => {
    const answers = findClueColumns(clueColumn === 'none' ? [] : columns, puzzle, layout, clues);
    return branch(hasOneClue ? answers.slice(0, 1) : answers, typed, (columns) => finish({ ...layout, columns }));
  });
}
