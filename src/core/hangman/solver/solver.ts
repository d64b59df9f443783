import { ALPHABET, baseLetter, cellsOf } from '../../letters.ts';
import type { HangmanBoard } from '../board-schema.ts';
import { ROLES, readLexicon, type Shelf } from './lexicon.ts';

export type Solver = (board: Pick<HangmanBoard, 'mask' | 'guessed' | 'clue' | 'category'>) => string;

const BY_FREQUENCY = 'EAIRONSTLCUDMHPGBYKFWVZJXQ';

/** Guesses the letter that is likeliest to be somewhere in the puzzle. */
export function createSolver(data: Uint8Array): Solver {
  const lexicon = readLexicon(data);
  return ({ mask, guessed }) => {
    const plain = cellsOf(mask).map((cell) => (cell === '_' ? cell : baseLetter(cell)));
    const words = plain
      .join('')
      .split(' ')
      .filter((word) => word.includes('_'));
    const chances = words.map((word) => letterChances(lexicon.get(word.length), word, guessed));
    const absent = (letter: string): number =>
      chances.reduce((product, one) => product * (1 - (one[ALPHABET.indexOf(letter)] ?? 0)), 1);
    return [...BY_FREQUENCY]
      .filter((letter) => !guessed.includes(letter))
      .reduce((best, letter) => (absent(letter) < absent(best) ? letter : best));
  };
}

function letterChances(shelf: Shelf | undefined, word: string, guessed: string): number[] {
  if (!shelf) return [];
  const setOf = (text: string): number => [...text].reduce((set, one) => set | (1 << ALPHABET.indexOf(one)), 0);
  const [tried, shown] = [setOf(guessed), setOf(word.replaceAll('_', ''))];
  const cells = [...word].map((cell) => ALPHABET.indexOf(cell));
  const sums = Array.from(ALPHABET, () => 0);
  let total = 0;
  shelf.letterSets.forEach((set, index) => {
    if ((set & tried) !== shown) return;
    const fits = cells.every((cell, at) => {
      const letter = shelf.letters[index * cells.length + at] as number;
      return cell < 0 ? !((tried >> letter) & 1) : cell === letter;
    });
    if (!fits) return;
    let weight = 0;
    for (let role = 0; role < ROLES.length; role++) {
      const rarity = shelf.rarities[role * shelf.letterSets.length + index];
      if (rarity) weight += (role === 0 ? 4 : 1) * 2 ** (-rarity / 4);
    }
    total += weight;
    for (let letter = 0; letter < 26; letter++) if ((set >> letter) & 1) sums[letter] = (sums[letter] ?? 0) + weight;
  });
  return sums.map((sum) => sum / (total || 1));
}
