// What is said about how a word list was read.
import { count, formatNumber, quote } from '../../core/text/wording.ts';
import { FAULTS } from '../../tools/lists/faults.ts';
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

const ARRANGEMENTS = {
  'every-cell': 'a puzzle in every cell',
  'by-column': 'a category in each column',
  'by-row': 'a category in each row',
};

export function describeCause(cause: Cause): string {
  const faults = { ...FAULTS, duplicate: 'is repeated' };
  return isLabel(cause) ? LABELS[cause] : faults[cause].replace(/^is /, '').replace(/^has /, 'with ');
}

function isLabel(cause: Cause): cause is Label {
  return cause in LABELS;
}

/** The note before a game. It gives numbers alone, because any text of the list might be an answer. */
export function describeReading(playable: Playable): string {
  const { list, entries } = playable;
  const read = `read ${count(entries.length, 'puzzle')} from ${list.path}, ${describeLayout(list)}.`;
  return [
    read,
    ...labelNotes(playable),
    ...leftOutNotes(playable),
    ...unusedNotes(list, false),
    ...readingNotes(playable),
  ].join(' ');
}

/** The note before practice, which a child reads. Only a row that cannot be played makes it longer. */
export function describeReadingBriefly(playable: Playable): string {
  return [`read ${count(playable.entries.length, 'word')} from ${playable.list.path}.`, ...leftOutNotes(playable)].join(
    ' ',
  );
}

/** The options that would play the list in another alphabet, in the other direction, or from another sheet. */
export function readingNotes({ list: { language, layout, notes = [] } }: Playable): string[] {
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
  const columns = [...unused].slice(0, 12).map(([name, { total, sample }]) => {
    const cells = [...sample.map(quote), ...(total > sample.length ? ['…'] : [])].join(', ');
    return `${name} (${count(total, 'cell')}${mayQuote ? `: ${cells}` : ''})`;
  });
  const more = unused.size > columns.length ? `; and ${count(unused.size - columns.length, 'more column')}` : '';
  return columns.length > 0 ? [`Not used: ${columns.join('; ')}${more}.`] : [];
}

export function explainEmptyList(playable: Playable): string {
  const { list } = playable;
  const empty = `${list.path} holds no puzzles.`;
  return [empty, ...labelNotes(playable), ...leftOutNotes(playable), ...(list.notes ?? [])].join(' ');
}

/** For example: a table with commas (puzzles in column 1, hints in column 2). */
export function describeLayout({ format, layout }: WordList): string {
  const { name, columns, arrangement, keyed, columnNames } = layout;
  const roles = Object.entries({ puzzles: columns?.puzzle, categories: columns?.category, hints: columns?.hint });
  const places = roles.flatMap(([role, at]) => {
    if (at === undefined) return [];
    return `${role} in ${keyed ? quote(columnNames?.[at] ?? '') : `column ${at + 1}`}`;
  });
  const details = arrangement ? ARRANGEMENTS[arrangement] : places.join(', ');
  const kind = format === 'a puzzle set' ? format : [format, name].filter(Boolean).join(', read as ') || 'a plain list';
  return details ? `${kind} (${details})` : kind;
}

function labelNotes({ list, passedOver }: Playable): string[] {
  const { heading } = list.layout;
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
