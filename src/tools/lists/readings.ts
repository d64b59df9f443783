import { CannotRun } from '../../core/errors.ts';
import { shellQuote } from '../shell-quote.ts';
import type { Doubt, LayoutOptions, Reading } from './word-list.ts';

/** A file has several likely readings. The message names the options for each, and a terminal can offer them. */
export class AmbiguousList extends CannotRun {
  readonly readings: Reading[];

  constructor(path: string, { place, question, readings }: Doubt, details = '') {
    super(`${path}${place === undefined ? '' : `:${place}`}: ${question}; ${describeReadings(readings)}${details}`);
    this.readings = readings;
  }
}

export const BY_COLUMN: Reading = {
  options: { byColumn: true },
  condition: 'each column is a category named by its first row',
};
export const BY_ROW: Reading = {
  options: { byRow: true },
  condition: 'each row is a category named by its first cell',
};
export const EVERY_CELL: Reading = { options: { everyCell: true }, condition: 'every cell is a puzzle' };
export const WHOLE_LINES: Reading = { options: { delimiter: 'none' }, condition: 'each whole line is a puzzle' };

export function columnReading(index: number): Reading {
  return { options: { puzzleColumn: String(index + 1) }, condition: `column ${index + 1} holds the puzzles` };
}

/** For example: use --header if line 1 is a heading, or --no-header if it is a puzzle. */
export function describeReadings(readings: Reading[]): string {
  const picksColumn = ({ options }: Reading): boolean => Number(options.puzzleColumn) > 0;
  const several = readings.filter(picksColumn).length > 1;
  const clauses = readings.map((reading) =>
    several && picksColumn(reading)
      ? 'use --puzzle-column C to pick a column'
      : `${describeChange(reading.options)} if ${reading.condition}`,
  );
  const different = [...new Set(clauses)].map((clause, index) => (index > 0 ? clause.replace(/^use /, '') : clause));
  return different.length > 1 ? `${different.slice(0, -1).join(', ')}, or ${different.at(-1)}` : different.join('');
}

function describeChange(options: LayoutOptions): string {
  const added = formatOptions(options);
  const dropped = Object.entries(options).flatMap(([name, value]) => (value === undefined ? optionName(name) : []));
  return [added && `use ${added}`, ...dropped.map((name) => `leave out ${name}`)].filter(Boolean).join(' and ');
}

/** The options as they are typed on a command line. */
export function formatOptions(options: LayoutOptions): string {
  const words = Object.entries(options).flatMap(([name, value]) => {
    if (value === undefined) return [];
    if (typeof value === 'boolean') return optionName(value ? name : `no-${name}`);
    const word = value === '\t' ? 'tab' : /^\w+$/.test(value) ? value : shellQuote(value);
    // A value that starts with a dash would be read as another option, unless an equals sign joins it to its own.
    return optionName(name) + (value.startsWith('-') ? '=' : ' ') + word;
  });
  return words.join(' ');
}

function optionName(property: string): string {
  return `--${property.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
