// What is said about how a word list was read.
import { LONGEST_LINE, LONGEST_PHRASE } from '../../core/rules.ts';
import { clip, count, formatNumber, printable, quote } from '../../core/text/wording.ts';
import { ENCODING_ADVICE } from '../../tools/files/text-file.ts';
import type { Group } from '../../tools/lists/groups.ts';
import { cellsIn } from '../../tools/lists/measures.ts';
import type { Cause, PassedOver, Playable } from '../../tools/lists/playable.ts';
import type { Layout, ListFile, WordList } from '../../tools/lists/read.ts';
import { BY_ROW, describeReadings, EVERY_CELL, WHOLE_LINES } from '../../tools/lists/readings.ts';
import type { Label, Place, Reading } from '../../tools/lists/word-list.ts';

const LABELS: Label[] = ['title', 'heading', 'category', 'comment', 'other'];

/** Each completes "this row is …". */
const CAUSES: Partial<Record<Cause, string>> = {
  title: 'a title',
  heading: 'a heading',
  category: 'a category',
  comment: 'a comment',
  other: 'not part of the list',
  'not-text': 'not plain text',
  duplicate: 'repeated',
  'too-long': `over ${LONGEST_PHRASE} characters`,
  'long-row': `with a hint or line of over ${formatNumber(LONGEST_LINE)} characters`,
  'bad-character': 'with a letter or symbol outside the alphabet',
  'empty-puzzle': 'with no letter to guess',
  'extra-field': 'with more cells than there are columns',
  'bad-quoting': 'with a quote out of place',
  'bad-encoding': 'that could not be decoded',
};

const ARRANGEMENTS = {
  columns: '',
  'every-cell': 'a puzzle in every cell',
  'by-column': 'a category in each column',
  'by-row': 'a category in each row',
};

export function describeCause(cause: Cause): string {
  return CAUSES[cause] ?? cause;
}

/** The note before a game. It gives numbers alone, because any text of the list might be an answer. */
export function describeReading(file: ListFile, playable: Playable): string {
  const { list, entries, passedOver } = playable;
  const read = `read ${count(entries.length, 'puzzle')} from ${file.path}, ${describeLayout(list)}.`;
  return [read, ...labelNotes(playable), ...leftOutNotes(passedOver), ...readingNotes(file, playable)].join(' ');
}

/** What was guessed, and the options that would read the list in another way. */
export function readingNotes({ mixed }: ListFile, playable: Playable): string[] {
  const { list, entries, passedOver, language, betterLanguage } = playable;
  const { layout, source, doubts } = list;
  const categories = cellsIn(layout.top.body, layout.columns?.category ?? -1);
  const hasBareNumbers = categories.length > 0 && entries.every(({ category }) => category === null);
  const isRagged = (passedOver.get('extra-field')?.total ?? 0) * 3 > entries.length && layout.table.separator;
  const others = [
    ...(doubts[0]?.readings.slice(1) ?? []),
    ...(source.tips ?? []),
    ...(isRagged ? [BY_ROW, EVERY_CELL] : []),
  ];
  return [
    language && `The alphabet is ${language.name} (--language ${language.language}).`,
    betterLanguage && `If the list is in ${betterLanguage.name}, add --language ${betterLanguage.language}.`,
    hasBareNumbers && 'No puzzle has a category; a bare number needs an HMClues.dat beside the file.',
    passedOver.has('bad-encoding') && !mixed && `To decode them, ${ENCODING_ADVICE}.`,
    others.length > 0 &&
      `${doubts.length > 0 ? 'This is a guess' : 'It can be read in another way'}: ${describeReadings(others)}.`,
    ...headerNotes(layout),
    ...sheetNotes(list),
  ].filter((note) => typeof note === 'string');
}

export function explainEmptyList(file: ListFile, playable: Playable): string {
  const { list, passedOver, foreign, language } = playable;
  const leftOut = leftOutNotes(passedOver);
  if (leftOut.length === 0)
    return [
      `${file.path} holds no puzzles${passedOver.has('heading') ? ' below its heading' : ''}.`,
      ...sheetNotes(list),
    ].join(' ');
  const layoutAdvice = list.layout.columns
    ? `To read it another way, add --puzzle-column C${list.source.options ? `, or ${describeReadings([WHOLE_LINES])}` : ''}.`
    : 'If something divides its lines into cells, name it with --delimiter D.';
  const languageAdvice = language
    ? `It is not in the ${language.name} alphabet; check --language.`
    : 'To choose an alphabet, add --language TAG.';
  const advice =
    foreign.length > 0 || (language && passedOver.has('empty-puzzle'))
      ? [languageAdvice]
      : [...readingNotes(file, playable), layoutAdvice];
  return [`nothing to play in ${file.path}, ${describeLayout(list)}.`, ...leftOut, ...advice].join(' ');
}

/** For example: a table with commas (puzzles in column 1, hints in column 2). */
export function describeLayout({ source, layout: { table, columns, arrangement } }: WordList): string {
  const roles = Object.entries({ puzzles: columns?.puzzle, categories: columns?.category, hints: columns?.hint });
  const places = roles.flatMap(([role, at]) => {
    if (at === undefined) return [];
    return `${role} in ${table.keyed ? quote(table.heading?.[at] ?? '') : `column ${at + 1}`}`;
  });
  const details = ARRANGEMENTS[arrangement] || places.join(', ');
  return details ? `${source.format} (${details})` : source.format;
}

export function headerNotes({ firstRow }: Layout): string[] {
  return firstRow ? [`Line ${firstRow.place} is taken as a puzzle; if it is a heading, add --header.`] : [];
}

export function sheetNotes({ source: { otherSheets = [] } }: WordList): string[] {
  return otherSheets.length > 0
    ? [`--sheet NAME reads another sheet: ${clip(otherSheets.map(quote).join(', '), 300)}.`]
    : [];
}

function labelNotes({ list, passedOver }: Playable): string[] {
  const { heading } = list.layout.top;
  const counts = LABELS.flatMap((label) => {
    const total = (passedOver.get(label)?.total ?? 0) - Number(label === 'heading' && heading !== undefined);
    return total > 0 ? count(total, `${label} line`) : [];
  });
  return [
    ...(heading ? [`Line ${heading.place} is its heading.`] : []),
    ...(counts.length > 0 ? [`Passed over ${counts.join(', ')}.`] : []),
  ];
}

function leftOutNotes(passedOver: Map<Cause, Group<PassedOver>>): string[] {
  const causes = [...passedOver].flatMap(([cause, { total, sample }]) => {
    if (LABELS.includes(cause as Label)) return [];
    const places = [...new Set(sample.slice(0, 3).map(({ place }) => place))];
    return `${formatNumber(total)} ${describeCause(cause)} (${describePlaces(places)}${total > 3 ? ', …' : ''})`;
  });
  return causes.length > 0 ? [`Left out ${causes.join('; ')}.`] : [];
}

function describePlaces(places: Place[]): string {
  return `${typeof places[0] !== 'number' ? 'at' : places.length > 1 ? 'lines' : 'line'} ${places.join(', ')}`;
}

/** One choice in the question about an ambiguous list, with the first entries that it gives. */
export function describeChoice(number: number, { condition }: Reading, { entries }: Playable): string {
  const first = entries
    .slice(0, 4)
    .map(({ phrase, category, hint }) =>
      (hint ?? category) ? `${phrase} (${clip(hint ?? category ?? '', 20)})` : phrase,
    );
  const heading = `${condition.charAt(0).toUpperCase()}${condition.slice(1)}: ${count(entries.length, 'puzzle')}`;
  return `  ${number}  ${heading}\n       ${printable(clip(first.join(', ') + (entries.length > first.length ? ', …' : ''), 72))}\n`;
}
