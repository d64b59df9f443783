import { takesWholeLines } from '../lists/promises.ts';
import type { Reading } from '../lists/readings.ts';
import type { Place } from '../lists/word-list.ts';
import type { ImportOptions } from './categories.ts';
import type { Outcomes } from './outcomes.ts';
import { readingsOf, type SourceReading } from './reading.ts';

/** An option to add. Adding all that are advised never writes a fragment, a heading, a key or glued words. */
export type Advice =
  | { option: 'encoding' | 'clue' | 'map' | 'skip-invalid' }
  /** If there are several readings, only the user can tell which is right. */
  | { option: 'reading'; readings: Reading[] }
  | { option: 'header'; line: Place }
  | { option: 'simplify'; puzzles: number };

/** Finds all the options that would get refused rows in, so that the next try can be the last. */
export function findAdvice(attempt: Outcomes & SourceReading, options: ImportOptions): Advice[] {
  const { list, asPlayed, unmapped, simplifiable, punctuated, refused, rows, refusedRows } = attempt;
  if (refusedRows === 0) return [];
  const encoding: Advice[] = refused.has('bad-encoding') ? [{ option: 'encoding' }] : [];
  // While the file may be read in the wrong way, advice about its rows could write junk.
  const inDoubt = unmapped.size > 0 && readingsOf(list).length > 1 ? readingsOf(list) : asPlayed;
  if (inDoubt.length > 0) return [...encoding, { option: 'reading', readings: inDoubt }];

  const { by, columns, heading, titles, body, labelled } = list.plan;
  const needsClue = refused.has('missing-clue') && refusedRows === rows && unmapped.size === 0;
  const wouldBeWhole = needsClue && takesWholeLines({ ...options, importing: { clue: '' } });
  const readings = wouldBeWhole ? readingsOf(list) : [];
  // A first row stands out if its category is its own. And `--clue` alone would take a title or a heading as a puzzle.
  const [first] = unmapped.values();
  const standsOut =
    !heading && !labelled && rows > 1 && first?.total === 1 && first.sample[0]?.place === body[0]?.place;
  const header = columns
    ? columns.category !== undefined && standsOut && body[0]
    : wouldBeWhole && (heading ?? titles[0]);
  // Where most whole lines have a comma, it may well stand between a word and its hint.
  const mayGlue = by === 'nothing' && !list.format && !options.delimiter && punctuated * 2 > rows && rows > 1;
  const hasBadRows = [...refused.keys()].some((code) => !needsClue || code !== 'missing-clue');
  const advice: (Advice | false | undefined)[] = [
    readings.length > 0 && { option: 'reading', readings },
    needsClue && { option: 'clue' },
    options.header === undefined && header && { option: 'header', line: header.place },
    unmapped.size > 0 && { option: 'map' },
    simplifiable > 0 && !mayGlue && { option: 'simplify', puzzles: simplifiable },
    !options.skipInvalid && !options.replace && (hasBadRows || refusedRows < rows) && { option: 'skip-invalid' },
  ];
  return [...encoding, ...advice.filter((one) => !!one)];
}
