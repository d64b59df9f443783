// One word of the board as a pattern, and the sums over the words that could fill it.
// In the solver, a letter is a number from 0 for A to 25 for Z, and a set of letters has one bit for each.
import { totalWeight } from '../../random.ts';
import { DEFAULT_ALPHABET, letterOf } from '../../text/alphabet.ts';
import { cellsOf } from '../../text/letters.ts';

export const BLANK = -1;

/** What the board shows about one word. */
export interface Pattern {
  /** Each cell is a letter or BLANK. */
  cells: number[];
  /** The set of letters that this word shows. */
  shown: number;
  /** The set of letters that have been guessed. */
  tried: number;
}

/** For each letter, what guessing it would do to one word. */
export interface LetterOdds {
  /** The chance that the word lacks the letter. */
  absent: number[];
  /** The information, in bits, that comes from seeing where the letter first shows, or that it does not show. */
  bits: number[];
}

/** Splits a mask into words. Digits, punctuation and other scripts divide words as spaces do, and accents are dropped. */
export function parsePatterns(mask: string, guessed: string): Pattern[] {
  const plain = cellsOf(mask).map((cell) => (cell === '_' ? cell : letterOf(cell)));
  const tried = toSet(toLetters(guessed));
  return (plain.join('').match(/\S+/g) ?? []).map(toLetters).map((cells) => ({ cells, shown: toSet(cells), tried }));
}

function toLetters(text: string): number[] {
  return text.split('').map((letter) => DEFAULT_ALPHABET.letters.indexOf(letter));
}

function toSet(letters: number[]): number {
  return letters.reduce((set, letter) => (letter === BLANK ? set : set | (1 << letter)), 0);
}

/** A word that could fill a pattern. It begins at `letters[start]`. */
export interface Candidate {
  /** The word's number in the lexicon, or UNKNOWN_WORD. */
  id: number;
  letters: ArrayLike<number>;
  start: number;
  weight: number;
  /** How much the words before and after it multiply its weight. */
  fromBefore: number;
  fromAfter: number;
}

export const UNKNOWN_WORD = -1;

export function makeCandidate(id: number, letters: ArrayLike<number>, start: number, weight: number): Candidate {
  return { id, letters, start, weight, fromBefore: 1, fromAfter: 1 };
}

export function computeOdds({ cells }: Pattern, candidates: readonly Candidate[]): LetterOdds {
  const blanks = cells.map((_, at) => at).filter((at) => cells[at] === BLANK);
  // For each blank and letter, this holds the weight of the words in which the letter first shows at that blank.
  const firsts: number[] = Array(blanks.length * 26).fill(0);
  for (const { letters, start, weight } of candidates) {
    let seen = 0;
    for (let blank = 0; blank < blanks.length; blank++) {
      const letter = letters[start + (blanks[blank] as number)] as number;
      if (!((seen >> letter) & 1)) (firsts[blank * 26 + letter] as number) += weight;
      seen |= 1 << letter;
    }
  }
  const total = totalWeight(candidates);
  const odds: LetterOdds = { absent: [], bits: [] };
  for (let letter = 0; letter < 26; letter++) {
    let absent = 1;
    let bits = 0;
    for (let at = letter; at < firsts.length; at += 26) {
      const chance = (firsts[at] as number) / total;
      absent -= chance;
      bits += entropy(chance);
    }
    odds.absent.push(Math.max(0, absent));
    odds.bits.push(bits + entropy(absent));
  }
  return odds;
}

function entropy(chance: number): number {
  return chance > 0 ? -chance * Math.log2(chance) : 0;
}
