import type { Candidates } from './evidence.ts';
import type { Shelf } from './lexicon.ts';
import { BLANK, type Pattern } from './pattern.ts';
import type { Mix } from './roles.ts';

/** Added to every role's share, so that no word that fits is ruled out. */
const LEAST_SHARE = 0.1;
/** Leaving out the words that are this much less likely than the rest halves the work. */
const NEGLIGIBLE = 0.0002;

/** Adds each word of the shelf that fits the pattern. Most of the solver's time is spent here. */
export function addKnownWords(
  to: Candidates,
  { cells, shown, tried }: Pattern,
  shelf: Shelf,
  weights: Float32Array,
): void {
  const { letters, letterSets } = shelf;
  const { length } = cells;
  const words = shortlist(shelf, cells);
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as number;
    if (((letterSets[word] as number) & tried) !== shown) continue;
    const weight = weights[word] as number;
    if (weight < to.total * NEGLIGIBLE) continue;
    let at = 0;
    for (; at < length; at++) {
      const letter = letters[word * length + at] as number;
      if (cells[at] !== ((tried >> letter) & 1 ? letter : BLANK)) break;
    }
    if (at === length) to.add(letters, word * length, weight);
  }
}

/** The words that share the pattern's rarest letter, in its place. */
function shortlist(shelf: Shelf, cells: number[]): Uint16Array {
  let shortest = shelf.everyWord;
  cells.forEach((letter, at) => {
    if (letter === BLANK) return;
    const key = at * 26 + letter;
    shelf.having[key] ??= wordsHaving(shelf.letters, cells.length, at, letter);
    if (shelf.having[key].length < shortest.length) shortest = shelf.having[key];
  });
  return shortest;
}

function wordsHaving(letters: Uint8Array, length: number, at: number, letter: number): Uint16Array {
  const words = [];
  for (let word = 0, cell = at; cell < letters.length; word++, cell += length)
    if (letters[cell] === letter) words.push(word);
  return new Uint16Array(words);
}

/** How likely each word of the shelf is, in this mix of roles. */
export function weighShelf({ letterSets: { length }, rarities }: Shelf, mix: Mix): Float32Array {
  const weights = new Float32Array(length);
  const chances = Float64Array.from({ length: 256 }, (_, rarity) => rarity && 2 ** (-rarity / 4));
  for (let role = 0; role < mix.length; role++) {
    const share = (mix[role] as number) + LEAST_SHARE;
    for (let word = 0; word < length; word++) {
      (weights[word] as number) += share * (chances[rarities[role * length + word] as number] as number);
    }
  }
  return weights;
}
