import type { TextFile } from '../files/text-file.ts';
import type { Layout } from '../lists/word-list.ts';
import type { ImportOptions } from './options.ts';
import type { Outcomes } from './outcomes.ts';
import type { Lookalike } from './source-list.ts';

/** An option to add. Adding all that are advised never writes a fragment, a heading, a key or glued words. */
export type Advice =
  | { option: 'encoding' | 'clue' | 'map' | 'skip-invalid' }
  | { option: 'delimiter'; separator: string }
  /** From 1. Undefined where only the user can tell. */
  | { option: 'puzzle-column'; column?: number }
  | { option: 'header'; line: number }
  | { option: 'simplify'; puzzles: number };

interface Attempt extends Outcomes {
  layout: Layout;
  lookalike?: Lookalike;
}

/** The options that would get refused rows in, all at once, so that the next try can be the last. */
export function adviceFor(attempt: Attempt, source: TextFile, options: ImportOptions): Advice[] {
  if (attempt.refusedRows === 0) return [];
  const layout = layoutAdvice(attempt);
  return [
    // Another encoding would garble the good lines of a file that is partly Unicode.
    attempt.refused.has('bad-encoding') && !source.mixed && ({ option: 'encoding' } as const),
    ...(layout.length > 0 ? layout : rowAdvice(attempt, options)),
  ].filter((advice) => advice !== false);
}

/** While the file may be being read the wrong way, advice about its rows would write junk. */
function layoutAdvice({ lookalike, layout, unmapped }: Attempt): (Advice | false)[] {
  if (!lookalike) return layout.columns?.rival !== undefined && unmapped.size > 0 ? [{ option: 'puzzle-column' }] : [];
  const { separator, unusual, layout: { columns } = {} } = lookalike;
  const column = columns && columns.rival === undefined ? columns.puzzle + 1 : undefined;
  return [unusual && { option: 'delimiter', separator }, { option: 'puzzle-column', column }];
}

function rowAdvice(attempt: Attempt, options: ImportOptions): (Advice | false)[] {
  const { layout, unmapped, simplifiable, punctuated, refused, rows, refusedRows } = attempt;
  const uncategorised = refused.get('missing-clue')?.total ?? 0;
  const needsClue = uncategorised > 0 && refusedRows === rows && unmapped.size === 0;
  // Where most whole lines have a comma, it may well stand between a word and its hint.
  const mayGlue = layout.form === 'plain' && options.delimiter !== null && punctuated * 2 > rows && rows > 1;
  const faulty = [...refused.keys()].some((code) => !needsClue || code !== 'missing-clue');
  return [
    needsClue && layout.form === 'table' && { option: 'puzzle-column', column: (layout.columns?.puzzle ?? 0) + 1 },
    needsClue && { option: 'clue' },
    headerAdvice(attempt, needsClue),
    unmapped.size > 0 && { option: 'map' },
    simplifiable > 0 && !mayGlue && { option: 'simplify', puzzles: simplifiable },
    !options.skipInvalid && !options.replace && (faulty || refusedRows < rows) && { option: 'skip-invalid' },
  ];
}

/** A first row whose category is its own stands out, and `--clue` alone would take even a known heading whole. */
function headerAdvice({ layout, unmapped, rows }: Attempt, needsClue: boolean): Advice | false {
  const { form, heading, firstRow, columns } = layout;
  if (form === 'plain') return needsClue && heading !== undefined && { option: 'header', line: heading.number };
  const [first] = unmapped.values();
  if (!firstRow || columns?.category === undefined || rows === 1) return false;
  return (
    first?.total === 1 && first.sample[0]?.place === firstRow.number && { option: 'header', line: firstRow.number }
  );
}
