import { answerKey, cellsOf } from './letters.ts';
import { count } from './wording.ts';

/** Why the text cannot be the answer, going by the board alone; undefined if it could be. */
export function misfit({ mask, guessed = '' }: { mask: string; guessed?: string }, text: string): string | undefined {
  const known = cellsOf(mask)
    .map((cell) => (cell === '_' ? cell : answerKey(cell)))
    .join('');
  const typed = answerKey(text);
  const surplus = typed.length - known.length;
  if (surplus !== 0) {
    const letters = Math.abs(surplus) === 1 ? 'a letter' : count(Math.abs(surplus), 'letter');
    return `it is ${letters} ${surplus < 0 ? 'short' : 'too long'}`;
  }
  for (let at = 0; at < known.length; at++) {
    const [shown, letter] = [known.charAt(at), typed.charAt(at)];
    if (shown !== '_' && shown !== letter) return `it has ${letter} where the board has ${shown}`;
    if (shown === '_' && (guessed.includes(letter) || !/[A-Z]/.test(letter)))
      return `it has ${letter} in a blank that cannot hold one`;
  }
  return undefined;
}
