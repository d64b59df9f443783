import { distance } from 'fastest-levenshtein';

/** Control characters, and the invisible ones that hide or reorder text on a screen. */
const UNPRINTABLE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what this finds
  /[\x00-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g;

const LONGEST_QUOTE = 60;

/** Prepares a user's text for a message: quoted, short and safe to print. */
export function quote(text: string): string {
  const mark = text.includes('"') ? "'" : '"';
  return mark + printable(clip(text, LONGEST_QUOTE)) + mark;
}

export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export function clip(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** Writes 12345 as "12,345". Intl could do this, but it takes longer to load than a game takes to play. */
export function formatNumber(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function count(number: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(number)} ${number === 1 ? singular : plural}`;
}

/** Joins items as in "1, 2 and 3". */
export function listed(items: readonly (string | number)[], joiner = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}` : items.join('');
}

/** The word that the text is most likely a slip for: one letter is wrong, extra, missing or swapped, or two in a long word. */
export function closeMatch(typed: string, words: readonly string[]): string | undefined {
  const near = words
    .filter((word) => typed.length > 2 && Math.abs(word.length - typed.length) <= 2)
    .map((word) => ({ word, slips: countSlips(typed, word) }))
    .filter(({ word, slips }) => slips <= (word.length > 6 ? 2 : 1));
  return near.sort((one, other) => one.slips - other.slips)[0]?.word;
}

/** Counts the letters that are wrong, extra or missing. Two letters that have changed places count as one slip. */
export function countSlips(typed: string, word: string): number {
  const edits = distance(typed, word);
  const sorted = (text: string): string => [...text].sort().join('');
  return edits === 2 && sorted(typed) === sorted(word) ? 1 : edits;
}

/** Gives the text a first capital, and leaves the rest as it is. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
