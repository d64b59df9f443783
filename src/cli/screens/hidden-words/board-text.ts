// The full screen, the transcript and the spoken form all describe a hidden-words board with these pieces of text.
import type { Reply } from '../../../core/play/game.ts';
import type { BoardRow, HiddenWordsBoard } from '../../../core/play/protocol.ts';
import { count } from '../../../core/text/wording.ts';

export function countsOf({ date, seed, level, misses, hintsUsed, score }: HiddenWordsBoard): string {
  // A seed deals another game at another level, so the two are shown together.
  const title = date ? `Daily ${date}` : `Seed ${seed}${level ? ` (${level})` : ''}`;
  return `${title}, ${count(misses, 'miss', 'misses')}, ${count(hintsUsed, 'hint')}, score ${score}`;
}

/** Lists the wrong countries with the latest first, because a narrow window cuts off the end of the line. */
export function wrongLine({ wrong }: HiddenWordsBoard): string[] {
  return wrong.length > 0 ? [`Wrong: ${wrong.toReversed().join(', ')}`] : [];
}

export function isCovered({ mask }: BoardRow): boolean {
  return mask.includes('_');
}

/** Returns the continent and the capital, if they have been given. The last hint is the name, which the row shows. */
export function placeHints({ hints, mask }: BoardRow): string[] {
  return hints.filter((hint) => hint !== mask);
}

/** Returns the row whose flag the player has just asked to see. */
export function flagInQuestion({ rows }: HiddenWordsBoard, { event, about }: Reply): BoardRow | undefined {
  return event === 'flag' ? rows.find(({ row }) => row === about) : undefined;
}
