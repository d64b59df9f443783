// What a script may hold besides moves: comments after a move, and `expect` lines.
import { LONGEST_LINE } from '../rules.ts';
import { clip, listed, quote } from '../text/wording.ts';
import type { Board, Reply } from './game.ts';

/** These are the fields of either game's board that hold one value. A test compares them with the protocol's schema. */
export const BOARD_FIELDS = [
  ...['mask', 'misses', 'hintsUsed', 'status', 'answer', 'date', 'share'],
  ...['number', 'clue', 'category', 'guessed', 'maxMisses', 'alphabet', 'language', 'picture', 'english'],
  ...['seed', 'level', 'column', 'score'],
];
const FIELDS = [...BOARD_FIELDS, 'event', 'reason'];

const LONGEST_VALUE_SHOWN = 200;

export interface Expectation {
  /** The name is in lower case, and need not be that of a field. */
  name: string;
  value: string;
}

/** A line that is too long is left whole, so that the referee rejects it. */
export function withoutComment(line: string): string {
  return line.length > LONGEST_LINE || !line.includes('#') ? line : line.replace(/\s#\s.*/s, '');
}

/** Reads `expect FIELD VALUE`. Returns undefined for any other line. */
export function parseExpectation(line: string): Expectation | undefined {
  const match = line.length <= LONGEST_LINE && /^\s*expect(?:\s+(\S*)(.*))?$/is.exec(line);
  return match ? { name: (match[1] ?? '').toLowerCase(), value: (match[2] ?? '').trim() } : undefined;
}

/** Says why the expectation does not hold, if it does not. `toCapitals` is that of the game's language. */
export function findMismatch(
  { name, value }: Expectation,
  board: Board,
  lastReply: Reply,
  toCapitals?: (text: string) => string,
): string | undefined {
  const field = FIELDS.find((one) => one.toLowerCase() === name);
  if (!field) return `expected a field, got ${quote(name)}; the fields are ${listed(FIELDS)}`;
  const { event } = lastReply;
  const values: Record<string, unknown> = { ...board, event, reason: event === 'rejected' ? lastReply.reason : null };
  const actual = String(values[field] ?? null);
  if (forComparing(actual) === forComparing(value) || actual === toCapitals?.(value)) return undefined;
  const shown = (text: string): string => clip(text, LONGEST_VALUE_SHOWN) || 'nothing';
  return `expected ${field} ${shown(value)}, got ${shown(actual)}`;
}

/** A no-break space is a space, as in a move. Both changes of case are needed for ẞ, whose small letter has another capital. */
function forComparing(text: string): string {
  return text.replaceAll('\xa0', ' ').toLowerCase().toUpperCase().normalize();
}
