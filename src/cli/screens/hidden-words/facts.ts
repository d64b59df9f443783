import type { Reply } from '../../../core/play/game.ts';
import type { BoardRow, HiddenWordsBoard } from '../../../core/play/protocol.ts';
import { count } from '../../../core/text/wording.ts';

export function countsOf({ date, seed, misses, hintsUsed }: HiddenWordsBoard): string {
  return `${date ? `Daily ${date}` : `Seed ${seed}`}, ${count(misses, 'miss', 'misses')}, ${count(hintsUsed, 'hint')}`;
}

/** The latest first, as a short line loses its end. */
export function wrongLine({ wrong }: HiddenWordsBoard): string[] {
  return wrong.length > 0 ? [`Wrong: ${wrong.toReversed().join(', ')}`] : [];
}

export function isCovered({ mask }: BoardRow): boolean {
  return mask.includes('_');
}

/** The number of letters in each word of the name. */
export function lengthsOf({ mask }: BoardRow): number[] {
  return mask.split(/[ -]/).map(({ length }) => length);
}

/** Its continent and capital, as far as they have been given. The last hint is the name, which the row shows itself. */
export function placeHints({ hints, mask }: BoardRow): string[] {
  return hints.filter((hint) => hint !== mask);
}

export function flagInQuestion({ rows }: HiddenWordsBoard, { event, about }: Reply): BoardRow | undefined {
  return event === 'flag' ? rows.find(({ row }) => row === about) : undefined;
}
