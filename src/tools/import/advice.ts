import type { TextFile } from '../files/text-file.ts';

import type { Place, Reading } from '../lists/word-list.ts';
import type { ImportOptions } from './options.ts';
import type { Outcomes } from './outcomes.ts';
import { readingsOf, type SourceReading, saysHowToDivide } from './read-source.ts';

/** An option to add. Adding all that are advised never writes a fragment, a heading, a key or glued words. */
export type Advice =
  | { option: 'encoding' | 'clue' | 'map' | 'skip-invalid' }
  /** If there are several readings, only the user can tell which is right. */
  | { option: 'reading'; readings: Reading[] }
  | { option: 'header'; line: Place }
  | { option: 'simplify'; puzzles: number };

type Attempt = Outcomes & SourceReading;

/** Finds all the options that would get refused rows in, so that the next try can be the last. */
export function findAdvice(attempt: Attempt, source: TextFile, options: ImportOptions): Advice[] {
  const { refusedRows, refused, lookalike, list, unmapped } = attempt;
  if (refusedRows === 0) return [];
  // While the file may be read in the wrong way, advice about its rows could write junk.
  const readings =
    lookalike?.readings ??
    (list.layout.columns?.rival !== undefined && unmapped.size > 0 ? readingsOf(list) : undefined);
  return [
    // Another encoding would garble the good lines of a file that is partly Unicode.
    refused.has('bad-encoding') && !source.mixed && ({ option: 'encoding' } as const),
    ...(readings
      ? [readings.length > 0 && ({ option: 'reading', readings } as const)]
      : adviseOnRows(attempt, options)),
  ].filter((advice) => advice !== false);
}

function adviseOnRows(attempt: Attempt, options: ImportOptions): (Advice | false)[] {
  const { list, unmapped, simplifiable, punctuated, refused, rows, refusedRows } = attempt;
  const needsClue = refused.has('missing-clue') && refusedRows === rows && unmapped.size === 0;
  const readings = needsClue && !saysHowToDivide(options) ? readingsOf(list) : [];
  // Where most whole lines have a comma, it may well stand between a word and its hint.
  const mayGlue =
    list.layout.table.kind === 'lines' && options.delimiter !== 'none' && punctuated * 2 > rows && rows > 1;
  const hasBadRows = [...refused.keys()].some((code) => !needsClue || code !== 'missing-clue');
  return [
    readings.length > 0 && { option: 'reading', readings },
    needsClue && { option: 'clue' },
    adviseHeader(attempt, needsClue),
    unmapped.size > 0 && { option: 'map' },
    simplifiable > 0 && !mayGlue && { option: 'simplify', puzzles: simplifiable },
    !options.skipInvalid && !options.replace && (hasBadRows || refusedRows < rows) && { option: 'skip-invalid' },
  ];
}

/** A first row stands out if its category is its own. And `--clue` alone would take even a known heading as a puzzle. */
function adviseHeader({ list, unmapped, rows }: Attempt, needsClue: boolean): Advice | false {
  const { table, top, firstRow, columns } = list.layout;
  if (table.kind === 'lines')
    return needsClue && top.heading !== undefined && { option: 'header', line: top.heading.place };
  const [first] = unmapped.values();
  if (!firstRow || columns?.category === undefined || rows === 1) return false;
  return first?.total === 1 && first.sample[0]?.place === firstRow.place && { option: 'header', line: firstRow.place };
}
