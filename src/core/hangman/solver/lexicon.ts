// The words that the solver knows: how they are stored, how likely each is, and which of them fit a pattern.
import { BLANK, type Candidates, type Pattern } from './candidates.ts';
import { type Mix, ROLE_COUNT } from './roles.ts';

/** This is added to every role's share, so that no word that fits is ruled out. */
const LEAST_SHARE = 0.1;
/** A word is skipped if it weighs less than this share of the words found so far. That halves the work. */
const NEGLIGIBLE = 0.0002;

/** All the words of one length. A word is identified by its index. */
export interface WordTable {
  /** The letters of every word, end to end. */
  letters: Uint8Array;
  /** The set of letters in each word. */
  letterSets: Int32Array;
  /** For each role in turn, one byte a word. The word's chance is 2 ** (-rarity / 4), or none if the byte is 0. */
  rarities: Uint8Array;
  allWords: Uint16Array;
  /** For each cell and letter, the words that have that letter in that cell. An entry is made on first use. */
  wordsByCell: Uint16Array[];
}

/** The key is the length of the words. */
export type Lexicon = Map<number, WordTable>;

/** For each length from 1, the bytes hold a 16-bit count of words, then their letters, then their rarities. */
export function parseLexicon(bytes: Uint8Array): Lexicon {
  const lexicon: Lexicon = new Map();
  let at = 0;
  const take = (size: number): Uint8Array => {
    at += size;
    return bytes.subarray(at - size, at);
  };
  for (let length = 1; at < bytes.length; length++) {
    const count = take(2).reduce((high, low) => high * 256 + low);
    const letters = take(count * length);
    lexicon.set(length, {
      letters,
      letterSets: makeLetterSets(letters, length),
      rarities: take(count * ROLE_COUNT),
      allWords: new Uint16Array(count).map((_, word) => word),
      wordsByCell: [],
    });
  }
  return lexicon;
}

function makeLetterSets(letters: Uint8Array, length: number): Int32Array {
  const sets = new Int32Array(letters.length / length);
  for (let word = 0, at = 0; word < sets.length; word++) {
    let set = 0;
    for (const end = at + length; at < end; at++) set |= 1 << (letters[at] as number);
    sets[word] = set;
  }
  return sets;
}

/** Returns how likely each word of the table is, in this mix of roles. */
export function weighWords({ letterSets: { length }, rarities }: WordTable, mix: Mix): Float32Array {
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

/** Adds each word of the table that fits the pattern. Most of the solver's time is spent here. */
export function addKnownWords(
  to: Candidates,
  { cells, shown, tried }: Pattern,
  table: WordTable,
  weights: Float32Array,
): void {
  const { letters, letterSets } = table;
  const { length } = cells;
  const words = shortlistWords(table, cells);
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

/** Picks the shown cell that the fewest words match, and returns those words. */
function shortlistWords(table: WordTable, cells: number[]): Uint16Array {
  let shortest = table.allWords;
  cells.forEach((letter, at) => {
    if (letter === BLANK) return;
    const key = at * 26 + letter;
    table.wordsByCell[key] ??= findWordsWith(table.letters, cells.length, at, letter);
    if (table.wordsByCell[key].length < shortest.length) shortest = table.wordsByCell[key];
  });
  return shortest;
}

function findWordsWith(letters: Uint8Array, length: number, at: number, letter: number): Uint16Array {
  const words = [];
  for (let word = 0, cell = at; cell < letters.length; word++, cell += length)
    if (letters[cell] === letter) words.push(word);
  return new Uint16Array(words);
}
