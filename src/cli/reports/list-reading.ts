import { LONGEST_PHRASE, type Problem } from '../../core/rules.ts';
import { count, formatNumber, quote } from '../../core/text/wording.ts';
import type { TextFile } from '../../tools/files/text-file.ts';
import type { Playable } from '../../tools/lists/playable.ts';
import type { Layout } from '../../tools/lists/word-list.ts';

const SEPARATORS: Record<string, string> = { '\t': 'tabs', ',': 'commas', ';': 'semicolons', ':': 'colons' };

const CAUSES: Partial<Record<Problem['code'], string>> = {
  duplicate: 'repeated',
  'too-long': `over ${LONGEST_PHRASE} characters`,
  'bad-character': 'not in Latin letters, digits and punctuation',
  'empty-puzzle': 'with no letter to guess',
  'extra-field': 'with more cells than there are columns',
  'bad-quoting': 'with a quote out of place',
  'bad-encoding': 'that could not be decoded',
};

/** How a list was read, in numbers alone: any of its text might be an answer. */
export function readingLine({ path, mixed }: TextFile, playable: Playable): string {
  const { layout, entries, leftOut } = playable;
  const encoding = leftOut.has('bad-encoding') && !mixed ? ['Try --encoding windows-1252.'] : [];
  const numbers = layout.columns?.category !== undefined && entries.every(({ category }) => category === null);
  const clues = numbers ? ['No puzzle has a category; a bare number needs an HMClues.dat beside the file.'] : [];
  const read = `read ${count(entries.length, 'puzzle')} from ${path}, ${layoutInWords(layout)}.`;
  return [read, ...clues, ...titleNote(layout), ...leftOutNote(playable), ...encoding, ...headerNote(layout)].join(' ');
}

export function nothingPlayable(path: string, playable: Playable): string {
  const { layout, leftOut } = playable;
  if (leftOut.size === 0) return `${path} holds no puzzles${layout.heading ? ' below its heading' : ''}`;
  const advice = layout.columns
    ? 'To read it another way, add --puzzle-column C, or --delimiter none to take each line whole.'
    : 'If something divides its lines into cells, name it with --delimiter D.';
  return [`nothing to play in ${path}, ${layoutInWords(layout)}.`, ...leftOutNote(playable), advice].join(' ');
}

export function layoutInWords({ form, separator = '', columns, labels, isSet }: Layout): string {
  if (form === 'plain') return 'a plain list';
  if (isSet) return 'a puzzle set';
  const kind = form === 'json' ? 'JSON' : `a table with ${separatorInWords(separator)}`;
  if (!columns) return labels.length > 0 ? `${kind} (a category in each column)` : kind;
  const roles = Object.entries({ puzzles: columns.puzzle, categories: columns.category, hints: columns.hint });
  const named = roles.flatMap(([role, at]) => {
    if (at === undefined) return [];
    return `${role} in ${form === 'json' ? quote(labels[at] ?? '') : `column ${at + 1}`}`;
  });
  return `${kind} (${named.join(', ')})`;
}

export function separatorInWords(separator: string): string {
  return Object.hasOwn(SEPARATORS, separator) ? (SEPARATORS[separator] as string) : quote(separator);
}

export function headerNote({ firstRow }: Layout): string[] {
  return firstRow ? [`Line ${firstRow.number} is taken as a puzzle; if it is a heading, add --header.`] : [];
}

function titleNote({ titles, heading }: Layout): string[] {
  const above = titles.length > 0 ? count(titles.length, 'title line') : '';
  if (heading) return [`Line ${heading.number} is its heading${above && `, below ${above}`}.`];
  return above ? [`Passed over ${above}.`] : [];
}

function leftOutNote({ leftOut }: Playable): string[] {
  const causes = [...leftOut].map(([code, { total, sample }]) => {
    const places = [...new Set(sample)];
    const where = typeof places[0] === 'number' ? (places.length > 1 ? 'lines ' : 'line ') : 'at ';
    return `${formatNumber(total)} ${CAUSES[code]} (${where}${places.join(', ')}${total > sample.length ? ', …' : ''})`;
  });
  return causes.length > 0 ? [`Left out ${causes.join('; ')}.`] : [];
}
