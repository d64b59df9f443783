// How a keyboard with only A to Z reaches the other letters.
import { findLanguage } from './languages.ts';
import { cellsOf, withoutAccents } from './letters.ts';

/** A list with no language may have words of any Western European one. */
const USUAL = 'aáàâäåãæ cç eéèêë iíìîï nñ oóòôöõøœ sß uúùûü';

export interface Keymap {
  /** Returns the letter that a key types: in Cyrillic and Greek its like letter, and otherwise itself. */
  letterFor(key: string): string;
  /** Returns the letter that Tab puts in place of this one. `key` is the key that was pressed last. */
  nextLetter(letter: string, key?: string): string;
}

/** The letters of `word` can always be reached, even if its language lacks them. */
export function createKeymap(tag: string | undefined, word = ''): Keymap {
  const { similar = USUAL, script = 'Latin' } = findLanguage(tag ?? '') ?? {};
  const own = cellsOf(word.toLocaleLowerCase(tag));
  // Each group is a key, and then its like letters.
  const groups = similar.split(' ').map(cellsOf);
  const groupOf = (key = ''): string[] | undefined => groups.find((group) => group[0] === key.toLowerCase());
  for (const letter of own) {
    const base = withoutAccents(letter).charAt(0).toLowerCase();
    if (base === letter || groups.flat().includes(letter)) continue;
    if (!groupOf(base)?.push(letter)) groups.push([base, letter]);
  }
  return {
    letterFor: (key) => (script === 'Latin' ? key : (groupOf(key)?.[1] ?? key)),
    nextLetter(typed, key) {
      const letter = typed.toLowerCase();
      const group = [groupOf(key), ...groups].find((one) => one?.includes(letter)) ?? [typed];
      // Latin k looks like Cyrillic к, so Tab goes back to the key's own letter only if the word has it.
      const cycle = group.filter((one, at) => at > 0 || script === 'Latin' || own.includes(one));
      return cycle[(cycle.indexOf(letter) + 1) % cycle.length] ?? typed;
    },
  };
}
