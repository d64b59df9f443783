// What is said about how a word list was read.
import { LONGEST_LINE, LONGEST_PHRASE } from '../../core/rules.ts';
import { clip, count, formatNumber, quote } from '../../core/text/wording.ts';
import { ENCODING_ADVICE } from '../../tools/files/text-file.ts';
import type { Group } from '../../tools/lists/groups.ts';
import type { Cause, PassedOver, Playable } from '../../tools/lists/playable.ts';
import type { ListFile, WordList } from '../../tools/lists/read.ts';
import { describeReadings, type Reading, WHOLE_LINES } from '../../tools/lists/readings.ts';
import type { Label, Place } from '../../tools/lists/word-list.ts';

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
  return [
    read,
    ...labelNotes(playable),
    ...leftOutNotes(passedOver),
    ...unusedNotes(list, false),
    ...readingNotes(file, playable),
  ].join(' ');
}

/** The note before practice, which a child reads. Only a doubt, or a row that cannot be played, makes it longer. */
export function describeReadingBriefly(file: ListFile, { list, entries, passedOver }: Playable): string {
  const read = `read ${count(entries.length, 'word')} from ${file.path}.`;
  return [read, ...leftOutNotes(passedOver), ...doubtNotes(list)].join(' ');
}

function doubtNotes({ doubts: [doubt], others }: WordList): string[] {
  return doubt ? [`This is a guess: ${describeReadings(others.length > 0 ? others : doubt.readings)}.`] : [];
}

/** What was guessed, and the options that would read the list in another way. */
export function readingNotes(_: ListFile, playable: Playable): string[] {
  const { list, passedOver, language, betterLanguage } = playable;
  return [
    language && `The alphabet is ${language.name} (--language ${language.language}).`,
    betterLanguage && `If the list is in ${betterLanguage.name}, add --language ${betterLanguage.language}.`,
    passedOver.has('bad-encoding') && `To decode them, ${ENCODING_ADVICE}.`,
    ...(list.doubts.length > 0 ? doubtNotes(list) : otherReadingNotes(list.others)),
    ...sheetNotes(list),
  ].filter((note) => typeof note === 'string');
}

export function otherReadingNotes(readings: Reading[]): string[] {
  return readings.length > 0 ? [`To read it another way, ${describeReadings(readings)}.`] : [];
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

export function explainEmptyList(file: ListFile, playable: Playable): string {
  const { list, passedOver, foreign, language } = playable;
  const leftOut = leftOutNotes(passedOver);
  if (leftOut.length === 0)
    return [
      `${file.path} holds no puzzles${passedOver.has('heading') ? ' below its heading' : ''}.`,
      ...readingNotes(file, playable),
    ].join(' ');
  const layoutAdvice = list.plan.columns
    ? `To read it another way, add --puzzle-column C${list.plan.by !== 'nothing' ? `, or ${describeReadings([WHOLE_LINES])}` : ''}.`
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
export function describeLayout({ format, plan }: WordList): string {
  const { name, columns, arrangement, keyed, columnNames } = plan;
  const roles = Object.entries({ puzzles: columns?.puzzle, categories: columns?.category, hints: columns?.hint });
  const places = roles.flatMap(([role, at]) => {
    if (at === undefined) return [];
    return `${role} in ${keyed ? quote(columnNames?.[at] ?? '') : `column ${at + 1}`}`;
  });
  const details = arrangement ? ARRANGEMENTS[arrangement] : places.join(', ');
  const kind = format === 'a puzzle set' ? format : [format, name].filter(Boolean).join(', read as ') || 'a plain list';
  return details ? `${kind} (${details})` : kind;
}

export function sheetNotes({ otherSheets = [] }: WordList): string[] {
  const names = clip(otherSheets.map(({ name }) => quote(name)).join(', '), 300);
  return names ? [`--sheet NAME reads another sheet: ${names}.`] : [];
}

function labelNotes({ list, passedOver }: Playable): string[] {
  const { heading } = list.plan;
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
