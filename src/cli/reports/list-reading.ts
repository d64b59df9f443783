// What is said about how a word list was read.
import { count, formatNumber, quote } from '../../core/text/wording.ts';
import { ARRANGEMENTS, describeColumn } from '../../tools/lists/choices.ts';
import { FAULTS } from '../../tools/lists/faults.ts';
import { listSample } from '../../tools/lists/groups.ts';
import type { Cause, Playable } from '../../tools/lists/playable.ts';
import type { WordList } from '../../tools/lists/read.ts';
import type { Label, Place } from '../../tools/lists/word-list.ts';

/** Each completes "this row is …". */
const LABELS: Record<Label, string> = {
  title: 'a title',
  heading: 'a heading',
  category: 'a category',
  comment: 'a comment',
  hidden: 'hidden in the workbook',
  other: 'not part of the list',
};

function describeCause(cause: Cause): string {
  const faults = { ...FAULTS, duplicate: 'is repeated' };
  return isLabel(cause) ? LABELS[cause] : faults[cause].replace(/^is /, '').replace(/^has /, 'with ');
}

function isLabel(cause: Cause): cause is Label {
  return cause in LABELS;
}

/**
 * The note before a game. It gives numbers alone, because any text of the list might be an answer. The brief note is for
 * practice, where a child reads it.
 */
export function describeReading(list: Playable, isBrief = false): string {
  const read = `read ${count(list.entries.length, isBrief ? 'word' : 'puzzle')} from ${list.path}`;
  if (isBrief) return [`${read}.`, ...leftOutNotes(list)].join(' ');
  const notes = [...labelNotes(list), ...leftOutNotes(list), ...unusedNotes(list, false), ...readingNotes(list)];
  return [`${read}, ${describeLayout(list)}.`, ...notes].join(' ');
}

/** The lines that end `hangman list FILE`, which has shown this many of the entries. */
export function summariseList(list: Playable, shown: number): string[] {
  const notes = [...unusedNotes(list, true), ...readingNotes(list), ...passedOverLines(list.passedOver)];
  return [`${count(shown, 'puzzle')} from ${list.path}, ${describeLayout(list)}.`, ...notes];
}

/** Names the rows that are in no entry, up to `most` of each cause. */
export function passedOverLines(passedOver: Playable['passedOver'], most = Infinity): string[] {
  const total = [...passedOver.values()].reduce((sum, group) => sum + group.total, 0);
  const lines = [...passedOver]
    .flatMap(([cause, { sample }]) => sample.slice(0, most).map(({ place, text }) => ({ place, text, cause })))
    .sort((one, other) => Number(one.place) - Number(other.place) || 0)
    .map(({ place, text, cause }) => `  ${describePlaces([place])}: ${quote(text)} (${describeCause(cause)})`);
  if (total > lines.length) lines.push('  …; hangman list FILE shows them all');
  return total > 0 ? [`Passed over ${count(total, 'row')}:`, ...lines] : [];
}

/** The options that would play the list in another alphabet, in the other direction, or from another sheet. */
function readingNotes({ language, layout, notes = [] }: WordList): string[] {
  const { columns, width, keyed, by } = layout;
  const isPair = width === 2 && !keyed && by !== 'pairs' && columns?.hint !== undefined;
  return [
    language && `The alphabet is ${language.name} (--language ${language.language}).`,
    isPair && `--puzzle-column ${2 - columns.puzzle} plays it in the other direction.`,
    ...notes,
  ].filter((note) => typeof note === 'string');
}

/** Before a game the cells are only counted, as they may be answers. */
export function unusedNotes({ unused }: WordList, mayQuote: boolean): string[] {
  const columns = [...unused].slice(0, 12).map(([name, cells]) => {
    const sample = mayQuote ? `: ${listSample(cells, quote)}` : '';
    return `${name} (${count(cells.total, 'cell')}${sample})`;
  });
  const more = unused.size > columns.length ? `; and ${count(unused.size - columns.length, 'more column')}` : '';
  return columns.length > 0 ? [`Not used: ${columns.join('; ')}${more}.`] : [];
}

export function explainEmptyList(list: Playable): string {
  const notes = [...labelNotes(list), ...leftOutNotes(list), ...(list.notes ?? [])];
  return [`${list.path} holds no puzzles.`, ...notes].join(' ');
}

/** For example: a table with commas (puzzles in column 1, hints in column 2). */
export function describeLayout({ format, layout, isSet }: WordList): string {
  const { name, columns, arrangement } = layout;
  const roles = Object.entries({ puzzles: columns?.puzzle, categories: columns?.category, hints: columns?.hint });
  const places = roles.flatMap(([role, at]) => (at === undefined ? [] : `${role} in ${describeColumn(layout, at)}`));
  const details = arrangement ? ARRANGEMENTS[arrangement] : places.join(', ');
  const kind = isSet ? 'a puzzle set' : [format, name].filter(Boolean).join(', read as ') || 'a plain list';
  return details ? `${kind} (${details})` : kind;
}

function labelNotes({ layout: { heading }, passedOver }: Playable): string[] {
  const counts = [...passedOver].flatMap(([cause, group]) => {
    const total = group.total - Number(cause === 'heading' && heading !== undefined);
    return isLabel(cause) && total > 0 ? count(total, `${cause} line`) : [];
  });
  return [
    ...(heading ? [`Line ${heading.place} is its heading.`] : []),
    ...(counts.length > 0 ? [`Passed over ${counts.join(', ')}.`] : []),
  ];
}

function leftOutNotes({ passedOver }: Playable): string[] {
  const causes = [...passedOver].flatMap(([cause, { total, sample }]) => {
    if (isLabel(cause)) return [];
    const places = [...new Set(sample.slice(0, 3).map(({ place }) => place))];
    return `${formatNumber(total)} ${describeCause(cause)} (${describePlaces(places)}${total > 3 ? ', …' : ''})`;
  });
  return causes.length > 0 ? [`Left out ${causes.join('; ')}.`] : [];
}

function describePlaces(places: Place[]): string {
  return `${typeof places[0] !== 'number' ? 'at' : places.length > 1 ? 'lines' : 'line'} ${places.join(', ')}`;
}
